/* Trees and graphs of the shapes that a problem setter tries. Each is built with every edge going from a lower node to
 * a higher one, so it has no directed cycle and the first node reaches the rest. It is then disguised. */
#include <stdlib.h>

#include "format/generator.h"
#include "format/pairs.h"

typedef struct {
    const Graph *graph;
    Random *random;
    Shape shape;
    int32_t nodes; /* those that are used */
    int32_t width; /* of a layer, a part, or the dense core */
    bool may_repeat;
    PairSet pairs;
    Edge sweep; /* all the pairs before it are taken */
    Edge *edges;
    size_t count;
} Builder;

static int32_t node_below(Builder *builder, int32_t limit)
{
    return (int32_t)below(builder->random, (uint64_t)limit);
}

/* Or -1 for the first node of a part. */
static int32_t parent_of_node(Builder *builder, int32_t node)
{
    const int32_t half = (builder->nodes + 1) / 2, width = builder->width;
    switch (builder->shape) {
    case SHAPE_PATH:
    case SHAPE_DENSE:
        return node - 1;
    case SHAPE_STAR:
        return 0;
    case SHAPE_BINARY:
        return (node - 1) / 2;
    case SHAPE_CATERPILLAR:
        return node % 2 ? MAX(node - 2, 0) : node - 1;
    case SHAPE_BROOM:
        return MIN(node, half) - 1;
    case SHAPE_DEEP:
        return node - 1 - node_below(builder, MIN(node, 5));
    case SHAPE_LAYERED:
        return MAX(node - width, 0);
    case SHAPE_PARTS:
        return node % width == 0 ? -1 : node - 1 - node_below(builder, node % width);
    default:
        return node_below(builder, node);
    }
}

static Edge ordered(int32_t a, int32_t b)
{
    return (Edge){{MIN(a, b), MAX(a, b)}};
}

static Edge any_edge(Builder *builder, int32_t among)
{
    return ordered(node_below(builder, among), node_below(builder, among));
}

/* Paths with short cuts, and layers, have very many shortest ways through them. */
static Edge further_edge(Builder *builder)
{
    const int32_t nodes = builder->nodes, width = builder->width, node = node_below(builder, nodes);
    const int32_t layer_end = (node + width - 1) / width * width;
    switch (builder->shape) {
    case SHAPE_PATH:
    case SHAPE_DEEP:
        return ordered(node, MIN(node + 1 + node_below(builder, width + 1), nodes - 1));
    case SHAPE_LAYERED:
        return ordered(node, MIN(layer_end + 1 + node_below(builder, width), nodes - 1));
    case SHAPE_DENSE:
        return any_edge(builder, width);
    case SHAPE_PARTS:
        return ordered(node, MIN(node / width * width + node_below(builder, width), nodes - 1));
    default:
        return any_edge(builder, nodes);
    }
}

static bool add_edge(Builder *builder, Edge edge)
{
    bool is_loop = edge.ends[0] == edge.ends[1];
    if (builder->may_repeat
            ? is_loop && builder->graph->has_no_loops
            : is_loop || (builder->pairs.slots && !add_pair(&builder->pairs, edge.ends[0], edge.ends[1])))
        return false;
    builder->edges[builder->count++] = edge;
    return true;
}

/* The shape gives way when its own pairs run out, and chance does when nearly all are taken. */
static void add_further_edge(Builder *builder)
{
    enum { TRIES = 12 };
    for (int tries = 0; tries < TRIES; tries++)
        if (add_edge(builder, tries < TRIES - 2 ? further_edge(builder) : any_edge(builder, builder->nodes)))
            return;
    for (int32_t *ends = builder->sweep.ends; !add_edge(builder, builder->sweep);)
        if (++ends[0] >= ends[1])
            builder->sweep = (Edge){{0, ends[1] + 1}};
}

static int32_t width_for(Builder *builder, size_t count)
{
    size_t degree = count / (size_t)builder->nodes;
    int32_t core = 2;
    while (core < builder->nodes && (size_t)core * (size_t)(core - 1) / 2 < count + count / 4)
        core++;
    if (builder->shape == SHAPE_DENSE)
        return core;
    if (builder->shape == SHAPE_PARTS)
        return MAX(builder->nodes / random_between(builder->random, 2, 6), (int32_t)MIN(2 * degree + 2, (size_t)core));
    size_t spare = random_one_in(builder->random, 2) ? 0 : (size_t)logarithmic(builder->random, (uint64_t)core / 2);
    return (int32_t)MIN(degree + 1 + spare, (size_t)builder->nodes);
}

typedef enum { LABELS_KEPT, LABELS_REVERSED, LABELS_SHUFFLED_INSIDE, LABELS_SHUFFLED } Labels;

/* Problems mostly start at the first node and end at the last, so those two often stay the graph's two ends. */
static void relabel(Builder *builder, int32_t nodes, Labels how)
{
    int32_t *labels = allocate((size_t)nodes, sizeof *labels);
    const int32_t kept = how == LABELS_SHUFFLED_INSIDE;
    for (int32_t i = 0; i < nodes; i++)
        labels[i] = how == LABELS_REVERSED ? nodes - 1 - i : i;
    for (int32_t i = nodes - 1 - kept; how >= LABELS_SHUFFLED_INSIDE && i > kept; i--) {
        int32_t other = kept + node_below(builder, i + 1 - kept), label = labels[i];
        labels[i] = labels[other];
        labels[other] = label;
    }
    labels[builder->nodes - 1] = labels[nodes - 1];
    for (Edge *edge = builder->edges; edge < builder->edges + builder->count; edge++)
        *edge = (Edge){{labels[edge->ends[0]], labels[edge->ends[1]]}};
    free(labels);
}

static void reorder(Builder *builder, bool shuffles)
{
    for (size_t i = builder->count; i-- > (shuffles ? 0 : builder->count / 2);) {
        size_t other = shuffles ? (size_t)below(builder->random, i + 1) : builder->count - 1 - i;
        Edge edge = builder->edges[i];
        builder->edges[i] = builder->edges[other];
        builder->edges[other] = edge;
    }
}

/* A few turned edges give a directed graph its cycles, and half of them suit an undirected one. */
static void turn_edges(Builder *builder, bool is_plain)
{
    const Graph *graph = builder->graph;
    const bool may_turn = !is_plain && !graph->is_acyclic && random_one_in(builder->random, 2);
    const int32_t rarity = random_one_in(builder->random, 3) ? 8 : 2;
    for (Edge *edge = builder->edges; edge < builder->edges + builder->count; edge++) {
        bool turns = graph->order                  ? COMPARE(edge->ends[0], edge->ends[1]) == -graph->order
                     : graph->child != NO_VARIABLE ? graph->child == graph->from
                                                   : may_turn && random_one_in(builder->random, rarity);
        if (turns)
            *edge = (Edge){{edge->ends[1], edge->ends[0]}};
    }
}

/* Every pair is taken one way round, so the rest go the other way, and then from a node to itself. */
static void add_other_pairs(Builder *builder, size_t count)
{
    const Graph *graph = builder->graph;
    const size_t pairs = graph->order || graph->is_acyclic ? 0 : builder->count;
    for (size_t i = 0; builder->count < count; i++) {
        int32_t node = (int32_t)((i - MIN(i, pairs)) % (size_t)builder->nodes);
        builder->edges[builder->count++] =
            i < pairs ? (Edge){{builder->edges[i].ends[1], builder->edges[i].ends[0]}} : (Edge){{node, node}};
    }
}

Edge *build_graph(const Graph *graph, const Blueprint *blueprint, int32_t nodes, size_t count, Random *random)
{
    Builder builder = {graph,
                       random,
                       blueprint->shape,
                       (int32_t)MIN((size_t)nodes, count + 1),
                       .sweep = {{0, 1}},
                       .edges = allocate(count, sizeof(Edge))};
    if (builder.shape == SHAPE_PARTS && graph->is_connected)
        builder.shape = SHAPE_RANDOM;
    const size_t pairs = (size_t)nodes * (size_t)(nodes - 1) / 2;
    builder.may_repeat = !graph->has_no_repeats && !graph->is_tree && (count > pairs || random_one_in(random, 3));
    builder.width = width_for(&builder, count);
    if (!builder.may_repeat && !graph->is_tree)
        builder.pairs = pair_set(count);
    /* A dense core leaves the other nodes out, where it may. */
    bool spans = graph->is_connected || builder.shape != SHAPE_DENSE;
    for (int32_t node = 1; spans && node < builder.nodes; node++) {
        int32_t parent = parent_of_node(&builder, node);
        if (parent >= 0)
            add_edge(&builder, (Edge){{parent, node}});
    }
    builder.nodes = spans ? builder.nodes : builder.width;
    while (builder.count < (builder.may_repeat ? count : MIN(count, pairs)))
        add_further_edge(&builder);
    add_other_pairs(&builder, count);
    free(builder.pairs.slots);

    static const Labels labels[] = {LABELS_KEPT, LABELS_SHUFFLED_INSIDE, LABELS_SHUFFLED_INSIDE, LABELS_SHUFFLED,
                                    LABELS_REVERSED};
    /* The largest inputs are too few to waste on a graph whose first node leads nowhere. */
    Labels how = labels[below(random, count > 1000 ? 3 : COUNT_OF(labels))];
    relabel(&builder, nodes,
            blueprint->is_plain || (graph->order && how > LABELS_REVERSED && !graph->is_tree) ? LABELS_KEPT : how);
    if (!blueprint->is_plain && !random_one_in(random, 3))
        reorder(&builder, !random_one_in(random, 3));
    turn_edges(&builder, blueprint->is_plain || (graph->has_no_repeats && count > pairs));
    return builder.edges;
}
