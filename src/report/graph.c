#include "report/graph.h"

#include <math.h>

#include "base/markup.h"
#include "format/making.h"

enum { MOST_DRAWN_NODES = 12, MOST_DRAWN_EDGES = 16, LONGEST_LABEL = 24 };

/* The other numbers on an edge's line, such as its weight. */
static json_t *label_of(const Values *values, const Graph *graph, size_t edge)
{
    const Variable *from = &values->format->variables[graph->from];
    SCOPED Buffer label = {0};
    for (const Variable *other = values->format->variables; other->name && from->in_rows; other++) {
        if (other->line != from->line || other->kind != VALUE_NUMBER || !other->in_rows || other->elements ||
            other == from || other->index == graph->to)
            continue;
        put(&label, label.length > 0 ? ", " : "");
        put_value(values, other, edge, &label);
    }
    return json_string(label.length <= LONGEST_LABEL ? buffer_text(&label) : "");
}

static json_t *graph_in(const Values *values)
{
    const Format *format = values->format;
    const Graph *graph = format->graphs;
    const Column *from = &values->columns[graph->from], *to = &values->columns[graph->to];
    size_t nodes = nodes_in_case(values, graph, 0);
    if (nodes < 2 || nodes > MOST_DRAWN_NODES || from->count > MOST_DRAWN_EDGES || from->cases.count > 1)
        return NULL;
    json_t *edges = json_array();
    for (size_t i = 0; i < from->count; i++)
        json_array_append_new(edges, json_pack("[iio]", (int)from->cells[i] - graph->first_node,
                                               (int)to->cells[i] - graph->first_node, label_of(values, graph, i)));
    return json_pack("{si si sb sb so}", "nodes", (int)nodes, "first", graph->first_node, "is_tree", graph->is_tree,
                     "is_directed", graph->is_acyclic, "edges", edges);
}

json_t *describe_graph(Task task, const Buffer *input)
{
    const Format *format = task.edition->format;
    Values values;
    if (!format || format->graph_count == 0 || !format->graphs->is_stated ||
        !read_loosely(format, input, &values, NULL))
        return NULL;
    json_t *graph = graph_in(&values);
    values_free(&values);
    return graph;
}

typedef struct {
    int from, to;
    const char *label;
} Link;

typedef struct {
    int nodes, first, count;
    bool is_tree, is_directed;
    Link links[MOST_DRAWN_EDGES];
    double x[MOST_DRAWN_NODES], y[MOST_DRAWN_NODES];
} Drawing;

/* A stored report may have been damaged, so nothing is taken on trust. */
static Drawing drawing_of(const json_t *graph)
{
    Drawing drawing = {MIN(number_at(graph, "nodes"), MOST_DRAWN_NODES), number_at(graph, "first"),
                       .is_tree = is_true_at(graph, "is_tree"), .is_directed = is_true_at(graph, "is_directed")};
    const json_t *edge;
    FOR_EACH_JSON (edge, json_object_get(graph, "edges")) {
        Link link;
        if (json_unpack((json_t *)edge, "[iis]", &link.from, &link.to, &link.label) == 0 &&
            drawing.count < MOST_DRAWN_EDGES && MIN(link.from, link.to) >= 0 && MAX(link.from, link.to) < drawing.nodes)
            drawing.links[drawing.count++] = link;
    }
    return drawing;
}

/* The far end of an edge of this node, unless that is among `seen`; or -1. */
static int child_by(const Link *link, int node, unsigned seen)
{
    int other = link->from == node ? link->to : link->to == node ? link->from : -1;
    return other >= 0 && !(seen >> other & 1) ? other : -1;
}

static void put_branches(const Drawing *drawing, int node, unsigned seen, const char *indent, Buffer *out)
{
    int left = 0;
    seen |= 1U << node;
    for (int i = 0; i < drawing->count; i++)
        left += child_by(&drawing->links[i], node, seen) >= 0;
    for (const Link *link = drawing->links; link < drawing->links + drawing->count; link++) {
        int child = child_by(link, node, seen);
        if (child < 0)
            continue;
        SCOPED Buffer deeper = {0};
        putf(&deeper, "%s%s", indent, --left > 0 ? "|   " : "    ");
        putf(out, "%s%s %d", indent, left > 0 ? "+--" : "`--", child + drawing->first);
        putf(out, *link->label ? "  (%s)\n" : "%s\n", link->label);
        put_branches(drawing, child, seen, deeper.data, out);
    }
}

/* Each node is a column, and each edge a rung between two of them. */
static void put_ladder(const Drawing *drawing, Buffer *out)
{
    enum { STEP = 4 };
    for (int node = 0; node < drawing->nodes; node++)
        putf(out, "%-*d", node + 1 < drawing->nodes ? STEP : 1, node + drawing->first);
    for (const Link *link = drawing->links; link < drawing->links + drawing->count; link++) {
        int low = STEP * MIN(link->from, link->to), high = STEP * MAX(link->from, link->to);
        put(out, "\n");
        for (int at = 0; at <= STEP * (drawing->nodes - 1); at++) {
            bool is_head = drawing->is_directed && at == STEP * link->to + (link->from < link->to ? -1 : 1);
            put(out, at == low || at == high ? (low == high ? "@" : "o")
                     : is_head               ? (link->from < link->to ? ">" : "<")
                     : at > low && at < high ? "-"
                     : at % STEP == 0        ? ":"
                                             : " ");
        }
        putf(out, *link->label ? "  (%s)" : "%s", link->label);
    }
    put(out, "\n");
}

void put_graph_text(const json_t *graph, Buffer *out)
{
    const Drawing drawing = drawing_of(graph);
    if (drawing.count == 0)
        return;
    put(out, "\n");
    if (drawing.is_tree) {
        putf(out, "%d\n", drawing.first);
        put_branches(&drawing, 0, 0, "", out);
    } else {
        put_ladder(&drawing, out);
    }
}

enum { RADIUS = 15, SPACING = 64, MARGIN = 44 };

/* Leaves stand side by side, and a parent above the middle of its children. */
static void place_tree(Drawing *drawing, int node, unsigned seen, int depth, int *leaves)
{
    int before = *leaves;
    seen |= 1U << node;
    for (int i = 0; i < drawing->count; i++)
        if (child_by(&drawing->links[i], node, seen) >= 0)
            place_tree(drawing, child_by(&drawing->links[i], node, seen), seen, depth + 1, leaves);
    *leaves += *leaves == before;
    drawing->x[node] = MARGIN + SPACING * (before + *leaves - 1) / 2.0;
    drawing->y[node] = MARGIN + SPACING * depth;
}

static void place_on_circle(Drawing *drawing)
{
    const double radius = 30 + 14 * drawing->nodes;
    for (int node = 0; node < drawing->nodes; node++) {
        drawing->x[node] = MARGIN + radius - radius * cos(2 * M_PI * node / drawing->nodes);
        drawing->y[node] = MARGIN + (drawing->nodes > 2 ? radius : 0) - radius * sin(2 * M_PI * node / drawing->nodes);
    }
}

/* A second edge between the same two nodes bends away from the first. */
static void put_link(const Drawing *drawing, const Link *link, Buffer *out)
{
    int twins = 0;
    for (const Link *other = drawing->links; other < link; other++)
        twins += MIN(other->from, other->to) == MIN(link->from, link->to) &&
                 other->from + other->to == link->from + link->to;
    const double x = drawing->x[link->from], y = drawing->y[link->from];
    const double dx = drawing->x[link->to] - x, dy = drawing->y[link->to] - y, length = hypot(dx, dy);
    double label_x = x, label_y = y - 2 * RADIUS - 8 * twins;
    if (link->from == link->to) {
        putf(out, "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" fill=\"none\"/>", x, y - RADIUS, 10 + 4 * twins);
    } else {
        const double bend = 36 * ((twins + 1) >> 1) * (twins % 2 ? 1 : -1) * (link->from < link->to ? 1 : -1) / length;
        const double via_x = x + dx / 2 - dy * bend, via_y = y + dy / 2 + dx * bend;
        const double back = RADIUS / hypot(x + dx - via_x, y + dy - via_y);
        putf(out, "<path d=\"M%.0f %.0f Q%.0f %.0f %.0f %.0f\" fill=\"none\"%s/>", x, y, via_x, via_y,
             x + dx - (x + dx - via_x) * back, y + dy - (y + dy - via_y) * back,
             drawing->is_directed ? " marker-end=\"url(#graph-arrow)\"" : "");
        /* Off the middle, where the edges of a circle cross. */
        const double along = drawing->is_tree ? 0.5 : 0.38, off = 2 * along * (1 - along) * bend;
        label_x = x + dx * along - dy * off;
        label_y = y + dy * along + dx * off;
    }
    putf(out, "<text x=\"%.0f\" y=\"%.0f\" fill=\"#a85d00\" stroke=\"#fff\" stroke-width=\"5\" paint-order=\"stroke\">",
         label_x, label_y + 5);
    put_escaped(out, link->label);
    put(out, "</text>");
}

void put_graph_svg(const json_t *graph, Buffer *out)
{
    Drawing drawing = drawing_of(graph);
    double width = 0, height = 0;
    if (drawing.count == 0)
        return;
    if (drawing.is_tree)
        place_tree(&drawing, 0, 0, 0, &(int){0});
    else
        place_on_circle(&drawing);
    for (int node = 0; node < drawing.nodes; node++) {
        width = MAX(width, drawing.x[node] + MARGIN);
        height = MAX(height, drawing.y[node] + MARGIN);
    }
    putf(out,
         "<figure><svg width=\"%.0f\" height=\"%.0f\" font-size=\"15\" text-anchor=\"middle\" stroke=\"#5c6370\" "
         "stroke-width=\"1.5\"><marker id=\"graph-arrow\" refX=\"8\" refY=\"3\" markerWidth=\"8\" markerHeight=\"6\" "
         "orient=\"auto\"><path d=\"M0 0L8 3L0 6z\" fill=\"#5c6370\" stroke=\"none\"/></marker>",
         width, height);
    for (int i = 0; i < drawing.count; i++)
        put_link(&drawing, &drawing.links[i], out);
    for (int node = 0; node < drawing.nodes; node++)
        putf(out,
             "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" fill=\"#f5f2ea\"/>"
             "<text x=\"%.0f\" y=\"%.0f\" fill=\"#23272f\" stroke=\"none\">%d</text>",
             drawing.x[node], drawing.y[node], RADIUS, drawing.x[node], drawing.y[node] + 5, node + drawing.first);
    put(out, "</svg></figure>\n");
}
