/* Between the named values of a description and a Case. */
#include "base/memory.h"
#include "boards/board.h"

static int index_of_name(const Format *format, const char *name)
{
    return name ? variable_named(format, name) : NO_VARIABLE;
}

static const Variable *named(const Format *format, const char *name)
{
    int index = index_of_name(format, name);
    return index == NO_VARIABLE ? NULL : &format->variables[index];
}

static const Variable *side_of(const BoardProblem *board, const Format *format, const char *name)
{
    return named(format, name) ? named(format, name) : named(format, board->names.side);
}

static void apply_wording(Format *format, const FieldWords *wording)
{
    int index = variable_named(format, wording->about);
    if (index != NO_VARIABLE) {
        format->variables[index].field = (Field){wording->name, wording->range};
        format->variables[index].things = wording->things;
    }
    for (Rule *rule = format->rules; rule < format->rules + format->rule_count; rule++)
        if (strcmp(rule->text, wording->about) == 0)
            rule->wording = wording->name;
}

/* Fewer things come first, then a smaller board, whatever the rules make of the sides. */
void adapt_format(const BoardProblem *board, Format *format)
{
    const CaseNames *names = &board->names;
    for (const FieldWords *wording = board->wordings; wording->about; wording++)
        apply_wording(format, wording);
    const Variable *sides[] = {side_of(board, format, names->rows), side_of(board, format, names->columns)};
    const Variable *coordinates[] = {named(format, names->lists[0].x), named(format, names->lists[0].y)};
    for (size_t axis = 0; axis < COUNT_OF(sides) && sides[axis]; axis++) {
        format->variables[sides[axis]->index].level = LEVEL_SIDES;
        if (coordinates[axis])
            format->variables[coordinates[axis]->index].ceilings |= ONLY(sides[axis]->index);
    }
    if (names->cells)
        format->variables[variable_named(format, names->cells)].sparse = true;
}

static Extent extent_of(const Variable *variable)
{
    return (Extent){(int32_t)variable->bounds.low.small, (int32_t)variable->bounds.high.small};
}

static bool is_tied(const Variable *coordinate, const Variable *side)
{
    for (const RuleUse *use = coordinate->uses; use < coordinate->uses + coordinate->use_count; use++)
        if (use->is_bound && (use->rule->names & ONLY(side->index)))
            return true;
    return false;
}

Bounds bounds_of(const BoardProblem *board, const Format *format)
{
    const CaseNames *names = &board->names;
    const Variable *rows = side_of(board, format, names->rows), *columns = side_of(board, format, names->columns);
    const Variable *x = named(format, names->lists[0].x), *y = named(format, names->lists[0].y);
    const Variable *count = named(format, names->lists[0].count), *z = named(format, names->lists[0].z);
    Bounds bounds = {.count = {1, 1}, .square = rows && rows == columns};
    bounds.rows = rows ? extent_of(rows) : (Extent){extent_of(x).high, extent_of(x).high};
    bounds.columns = columns ? extent_of(columns) : (Extent){extent_of(y).high, extent_of(y).high};
    if (count || names->cells)
        bounds.count = count ? extent_of(count) : (Extent){0, INT32_MAX};
    if (z)
        bounds.z = extent_of(z);
    if (rows && x && !is_tied(x, rows))
        bounds.reach = extent_of(x).high;
    return bounds;
}

static int32_t cell_at(const Values *values, const Variable *variable, size_t index)
{
    return (int32_t)values->columns[variable->index].cells[index];
}

static void take_sides(const BoardProblem *board, const Values *values, Case *c)
{
    const Format *format = values->format;
    const Variable *rows = side_of(board, format, board->names.rows),
                   *columns = side_of(board, format, board->names.columns);
    c->rows = rows ? cell_at(values, rows, 0) : extent_of(named(format, board->names.lists[0].x)).high;
    c->columns = columns ? cell_at(values, columns, 0) : extent_of(named(format, board->names.lists[0].y)).high;
}

Case case_from_values(const BoardProblem *board, const Values *values)
{
    const CaseNames *names = &board->names;
    const Format *format = values->format;
    Case c = {0};
    take_sides(board, values, &c);
    for (size_t list = 0; list < COUNT_OF(names->lists) && names->lists[list].x; list++) {
        const Variable *x = named(format, names->lists[list].x), *y = named(format, names->lists[list].y),
                       *z = named(format, names->lists[list].z);
        for (size_t i = 0; i < values->columns[x->index].count; i++)
            case_add(&c, cell_at(values, x, i), cell_at(values, y, i),
                     z ? cell_at(values, z, i) : names->lists[list].kind);
    }
    const Variable *cells = named(format, names->cells);
    const char *cell = cells ? buffer_text(&values->columns[cells->index].text) : NULL;
    for (int32_t x = 1; cell && x <= c.rows; x++)
        for (int32_t y = 1; y <= c.columns; y++)
            if (*cell++ != '.')
                case_add(&c, x, y, 0);
    return c;
}

typedef struct {
    Walk walk;
    const BoardProblem *board;
    const Case *c;
    Case lists[2];
    char *map;
    enum { FIELD_ROWS, FIELD_COLUMNS, FIELD_CELLS, FIELD_COUNT, FIELD_X, FIELD_Y, FIELD_Z } fields[MOST_VARIABLES];
    size_t list_of[MOST_VARIABLES];
} CaseWriter;

static bool write_value(Walk *walk, const Variable *variable)
{
    const CaseWriter *writer = (CaseWriter *)walk;
    const Case *c = writer->c, *list = &writer->lists[writer->list_of[variable->index]];
    size_t row = (size_t)walk->rows.index, width = (size_t)c->columns;
    if (writer->fields[variable->index] == FIELD_CELLS) {
        memcpy(column_add_text(column_of(walk, variable), width), writer->map + row * width, width);
        return true;
    }
    Thing thing = row < list->count ? list->things[row] : (Thing){0, 0, 0};
    const int64_t values[] = {
        [FIELD_ROWS] = c->rows, [FIELD_COLUMNS] = c->columns, [FIELD_COUNT] = (int64_t)list->count,
        [FIELD_X] = thing.x,    [FIELD_Y] = thing.y,          [FIELD_Z] = thing.z};
    column_add(column_of(walk, variable), values[writer->fields[variable->index]]);
    return true;
}

static void assign_fields(CaseWriter *writer, const Format *format)
{
    const CaseNames *names = &writer->board->names;
    for (size_t list = 0; list < COUNT_OF(names->lists); list++) {
        const char *const by_field[] = {[FIELD_COLUMNS] = names->columns,         [FIELD_CELLS] = names->cells,
                                        [FIELD_COUNT] = names->lists[list].count, [FIELD_X] = names->lists[list].x,
                                        [FIELD_Y] = names->lists[list].y,         [FIELD_Z] = names->lists[list].z};
        for (unsigned field = FIELD_COLUMNS; field < COUNT_OF(by_field); field++) {
            const Variable *variable = named(format, by_field[field]);
            if (variable) {
                writer->fields[variable->index] = field;
                writer->list_of[variable->index] = list;
            }
        }
    }
}

void write_case(const BoardProblem *board, const Format *format, const Case *c, Buffer *text)
{
    static const ValueSource source = {.value = write_value};
    const CaseNames *names = &board->names;
    const Variable *cells = named(format, names->cells);
    CaseWriter writer = {.board = board, .c = c};
    if (cells && (c->rows < 0 || c->columns < 0))
        return;
    if (cells)
        writer.map = paint_map(c, cells->symbols[1]);
    for (size_t i = 0; !cells && i < c->count; i++) {
        bool in_second = names->lists[1].x && c->things[i].z != names->lists[0].kind;
        case_add(&writer.lists[in_second], c->things[i].x, c->things[i].y, c->things[i].z);
    }
    assign_fields(&writer, format);
    walk_start(&writer.walk, format, &source, text);
    walk_input(&writer.walk);
    walk_free(&writer.walk);
    case_free(&writer.lists[0]);
    case_free(&writer.lists[1]);
    free(writer.map);
}

void read_case(const BoardProblem *board, const Format *format, Reader *reader, Case *c)
{
    Reading reading;
    reading_start(&reading, format, reader, NULL);
    *c = read_input(&reading) ? case_from_values(board, &reading.walk.values) : (Case){0};
    reading_free(&reading);
}

bool stream_header(CaseStream *stream, Case *c)
{
    const Format *format = stream->reading.walk.format;
    const CaseNames *names = &stream->board->names;
    stream->x = index_of_name(format, names->lists[0].x);
    stream->y = index_of_name(format, names->lists[0].y);
    stream->z = index_of_name(format, names->lists[0].z);
    stream->cells = index_of_name(format, names->cells);
    if (!read_header(&stream->reading))
        return false;
    take_sides(stream->board, &stream->reading.walk.values, c);
    return true;
}

Thing stream_thing(CaseStream *stream)
{
    const Column *columns = stream->reading.walk.values.columns;
    if (!read_next_row(&stream->reading))
        return (Thing){stream->board->first, stream->board->first, 0};
    return (Thing){(int32_t)columns[stream->x].cells[0], (int32_t)columns[stream->y].cells[0],
                   stream->z == NO_VARIABLE ? 0 : (int32_t)columns[stream->z].cells[0]};
}

const char *stream_row(CaseStream *stream)
{
    return read_next_row(&stream->reading) ? stream->reading.walk.values.columns[stream->cells].text.data : NULL;
}

char stream_wall(const CaseStream *stream)
{
    return stream->reading.walk.format->variables[stream->cells].symbols[1];
}
