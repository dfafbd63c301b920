/* Giving a graph a shape, and handing its edges to the walk. */
#include <stdlib.h>

#include "format/generator.h"

static void draw_blueprint(Generator *generator, const Graph *graph, Blueprint *blueprint, size_t scope)
{
    Walk *walk = &generator->maker.walk;
    int64_t nodes = least_count(walk, graph->last_node);
    int64_t count = walk->format->variables[graph->from].elements ? walk->elements.count : walk->rows.count;
    nodes = add_saturating(nodes, 1 - graph->first_node);
    free(blueprint->edges);
    blueprint->edges = nodes > 1 && nodes <= MOST_NODES
                           ? build_graph(graph, blueprint, (int32_t)nodes, (size_t)count, generator->maker.random)
                           : NULL;
    blueprint->scope = scope;
    blueprint->given[0] = blueprint->given[1] = 0;
}

/* A line that is drawn again gets no second help, as its edge may be what broke a rule. */
bool take_from_blueprint(Generator *generator, const Variable *variable, int64_t *node)
{
    const Format *format = generator->maker.walk.format;
    const Column *column = column_of(&generator->maker.walk, variable);
    for (const Graph *graph = format->graphs; graph < format->graphs + format->graph_count; graph++) {
        Blueprint *blueprint = &generator->blueprints[graph - format->graphs];
        size_t end = variable->index == graph->to, edge = column->count - column->scope;
        if (blueprint->shape == SHAPE_ANY || (variable->index != graph->from && !end))
            continue;
        if (blueprint->scope != column->scope)
            draw_blueprint(generator, graph, blueprint, column->scope);
        if (!blueprint->edges || edge < blueprint->given[end])
            return false;
        blueprint->given[end] = edge + 1;
        *node = blueprint->edges[edge].ends[end] + graph->first_node;
        return true;
    }
    return false;
}

/* Its edges would seldom meet among many more nodes. */
bool counts_shaped_nodes(const Generator *generator, const Variable *variable)
{
    const Format *format = generator->maker.walk.format;
    for (int i = 0; i < format->graph_count; i++)
        if (generator->blueprints[i].shape != SHAPE_ANY && (format->graphs[i].last_node->names & ONLY(variable->index)))
            return true;
    return false;
}

bool counts_sparse_edges(Generator *generator, const Variable *variable, int64_t *count)
{
    Walk *walk = &generator->maker.walk;
    for (int i = 0; i < walk->format->graph_count; i++) {
        const Graph *graph = &walk->format->graphs[i];
        if (generator->blueprints[i].is_sparse && graph->edges->kind == EXPR_NAME &&
            graph->edges->variable == variable->index && graph->last_node->names < ONLY(variable->index)) {
            int64_t last = least_count(walk, graph->last_node);
            *count = add_saturating(
                last, (graph->child == NO_VARIABLE ? (int64_t)logarithmic(generator->maker.random, 3) : 0) -
                          graph->first_node);
            return true;
        }
    }
    return false;
}

/* Rules such as v = u+1 or u = 1 leave only a plain path or star, so those are what later attempts try, and then fewer
 * edges. A graph that is only a guess may be a list of ranges or points, and so often goes without a shape. */
void choose_shapes(Generator *generator, size_t attempt)
{
    Random *random = generator->maker.random;
    const Format *format = generator->maker.walk.format;
    for (const Graph *graph = format->graphs; graph < format->graphs + format->graph_count; graph++) {
        Blueprint *blueprint = &generator->blueprints[graph - format->graphs];
        bool takes_any = graph->is_stated || generator->recipe.is_sparse ||
                         (graph->order == 0 && generator->recipe.style != STYLE_UNIFORM);
        Shape shape = takes_any ? generator->recipe.shape : SHAPE_ANY;
        if (shape == SHAPE_ANY &&
            (graph->is_stated || (generator->recipe.style == STYLE_MIXED && below(random, 5) < 3)))
            shape = (Shape)random_between(random, SHAPE_PATH, SHAPES - 1);
        if (attempt % 3 > 0)
            shape = attempt % 3 == 1 ? SHAPE_PATH : SHAPE_STAR;
        if (!graph->last_node || (attempt > 0 && !graph->is_stated))
            shape = SHAPE_ANY;
        bool is_sparse = shape != SHAPE_ANY && (generator->recipe.is_sparse || attempt >= 3 ||
                                                (generator->recipe.scale != SCALE_LARGEST && random_one_in(random, 4)));
        free(blueprint->edges);
        *blueprint = (Blueprint){shape, .is_plain = attempt % 3 > 0, .is_sparse = is_sparse, .scope = SIZE_MAX};
    }
}
