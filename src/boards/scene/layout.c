#include "boards/scene/layout.h"

#include <ctype.h>

static Slots slots_of(const Axis *axis, bool reversed)
{
    Slots slots = {0};
    for (int i = 0; i <= axis->count; i++) {
        int32_t previous = i > 0 ? axis->at[i - 1] : axis->first - 1,
                line = i < axis->count ? axis->at[i] : axis->last + 1;
        if (line > previous + 1 && !axis->sampled)
            slots.line[slots.count++] = GAP;
        if (i < axis->count)
            slots.line[slots.count++] = line;
    }
    Slots turned = slots;
    for (int i = 0; reversed && i < slots.count; i++)
        turned.line[i] = slots.line[slots.count - 1 - i];
    return turned;
}

ScreenLayout layout_of(const Board *board)
{
    if (board->y_up)
        return (ScreenLayout){true, slots_of(&board->x, false), slots_of(&board->y, true)};
    return (ScreenLayout){false, slots_of(&board->y, false), slots_of(&board->x, false)};
}

static int slot_of(const Slots *slots, int32_t line)
{
    int slot = 0;
    while (slot < slots->count - 1 && slots->line[slot] != line)
        slot++;
    return slot;
}

Slot layout_find(const ScreenLayout *layout, Point point)
{
    return (Slot){slot_of(&layout->columns, layout->y_up ? point.x : point.y),
                  slot_of(&layout->rows, layout->y_up ? point.y : point.x)};
}

const Item *legend_item(const Scene *scene, const Frame *frames, size_t count, Role role)
{
    const Item *found = NULL;
    for (const Frame *frame = frames; scene->legend[role].en && frame < frames + count; frame++) {
        for (size_t i = 0; i < frame->count; i++) {
            /* A piece with a face says more than one with a number. */
            bool wanted = !found || (found->kind == ITEM_PIECE && isdigit((unsigned char)found->text[0]));
            if (wanted && frame->items[i].role == role && frame->items[i].kind != ITEM_ARROW)
                found = &frame->items[i];
        }
    }
    return found;
}
