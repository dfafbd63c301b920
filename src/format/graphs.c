/* Checking that edges make a tree, a connected graph or an acyclic one. Nodes count from 0 here. */
#include <stdlib.h>

#include "base/memory.h"
#include "format/walk.h"

static int32_t end_at(const Walk *walk, int variable, size_t edge)
{
    const Column *column = &walk->values.columns[variable];
    return (int32_t)(column->cells[column->scope + edge] - 1);
}

static const Variable *later_end(const Walk *walk, const Graph *graph)
{
    return &walk->format->variables[MAX(graph->from, graph->to)];
}

int32_t leader_of(int32_t *leaders, int32_t node)
{
    while (leaders[node] >= 0) {
        if (leaders[leaders[node]] >= 0)
            leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    return node;
}

static void join_nodes(Forest *forest, int32_t a, int32_t b)
{
    int32_t *leaders = forest->leaders;
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    if (a == b)
        return;
    int32_t larger = leaders[a] <= leaders[b] ? a : b, smaller = a + b - larger;
    leaders[larger] += leaders[smaller];
    leaders[smaller] = larger;
    forest->parts--;
}

/* Brought up to the edges before this one. */
static Forest *forest_before(Walk *walk, int index, size_t edge)
{
    const Graph *graph = &walk->format->graphs[index];
    Forest *forest = &walk->forests[index];
    size_t scope = column_of(walk, later_end(walk, graph))->scope;
    if (forest->scope != scope || forest->end > edge) {
        int32_t nodes = (int32_t)least_count(walk, graph->last_node);
        size_t bytes = graph->is_connected ? (size_t)nodes * sizeof(int32_t) : 1;
        free(forest->leaders);
        *forest = (Forest){scope, 0, memset(allocate(bytes, 1), 0xFF, bytes), nodes, nodes, .cycle_end = SIZE_MAX};
    }
    for (; graph->is_connected && forest->end < edge; forest->end++)
        join_nodes(forest, end_at(walk, graph->from, forest->end), end_at(walk, graph->to, forest->end));
    return forest;
}

static size_t edges_so_far(const Walk *walk, const Graph *graph)
{
    const Column *column = column_of(walk, later_end(walk, graph));
    return column->count - column->scope;
}

static int64_t edges_to_come(const Walk *walk, const Graph *graph)
{
    const Loop *loop = later_end(walk, graph)->elements ? &walk->elements : &walk->rows;
    return loop->count - loop->index - 1;
}

/* With n-1 edges, that makes a tree. */
bool may_be_connected(Walk *walk, int index)
{
    const Graph *graph = &walk->format->graphs[index];
    size_t edge = edges_so_far(walk, graph) - 1;
    Forest *forest = forest_before(walk, index, edge);
    bool joins = leader_of(forest->leaders, end_at(walk, graph->from, edge)) !=
                 leader_of(forest->leaders, end_at(walk, graph->to, edge));
    return forest->parts - joins - 1 <= edges_to_come(walk, graph);
}

int64_t node_apart(Walk *walk, int index)
{
    const Graph *graph = &walk->format->graphs[index];
    size_t edge = edges_so_far(walk, graph);
    Forest *forest = forest_before(walk, index, edge);
    int32_t first = leader_of(forest->leaders, 0);
    if (leader_of(forest->leaders, end_at(walk, MIN(graph->from, graph->to), edge)) != first)
        return 1;
    while (forest->stray < forest->nodes && leader_of(forest->leaders, forest->stray) == first)
        forest->stray++;
    return forest->stray < forest->nodes ? forest->stray + 1 : 0;
}

/* Takes away nodes that no edge enters, for as long as there are any. Edges count from 1 in the lists. */
static bool has_cycle(const Walk *walk, const Graph *graph, int32_t nodes, size_t edges)
{
    uint32_t *entering = allocate(3 * (size_t)nodes + edges + 1, sizeof *entering);
    uint32_t *first_out = entering + nodes, *ready = first_out + nodes, *next_out = ready + nodes;
    for (size_t edge = 1; edge <= edges; edge++) {
        int32_t from = end_at(walk, graph->from, edge - 1);
        entering[end_at(walk, graph->to, edge - 1)]++;
        next_out[edge] = first_out[from];
        first_out[from] = (uint32_t)edge;
    }
    int32_t count = 0;
    for (int32_t node = 0; node < nodes; node++)
        if (entering[node] == 0)
            ready[count++] = (uint32_t)node;
    for (int32_t done = 0; done < count; done++)
        for (uint32_t edge = first_out[ready[done]]; edge; edge = next_out[edge])
            if (--entering[end_at(walk, graph->to, edge - 1)] == 0)
                ready[count++] = (uint32_t)end_at(walk, graph->to, edge - 1);
    free(entering);
    return count < nodes;
}

/* Only the last edge is checked, so that it takes linear time. A maker may try many there, which is no use if those
 * before it have a cycle. */
bool may_be_acyclic(Walk *walk, int index)
{
    const Graph *graph = &walk->format->graphs[index];
    if (edges_to_come(walk, graph) > 0)
        return true;
    size_t edge = edges_so_far(walk, graph) - 1;
    Forest *forest = forest_before(walk, index, edge);
    if (forest->cycle_end == edge && forest->has_cycle)
        return false;
    if (!has_cycle(walk, graph, forest->nodes, edge + 1))
        return true;
    forest->cycle_end = edge;
    forest->has_cycle = has_cycle(walk, graph, forest->nodes, edge);
    return false;
}
