#include "clues/trace/recording.h"

/* Whether an entry's member is the place of an entry of another list. */
static bool refers_to(const json_t *recording, const char *list, const json_t *entry, size_t member)
{
    return entry_of(recording, list, json_array_get(entry, member)) != NULL;
}

static bool has_sound_names(const json_t *recording)
{
    const json_t *entry, *part;
    bool is_sound = true;
    FOR_EACH_JSON (entry, json_object_get(recording, "frames")) {
        size_t caller = (size_t)json_integer_value(json_array_get(entry, 1));
        is_sound &= json_is_string(json_array_get(entry, 0)) && refers_to(recording, "frames", entry, 1) &&
                    (caller < entry_index || caller == 0);
    }
    FOR_EACH_JSON (entry, json_object_get(recording, "variables"))
        is_sound &= json_is_string(json_array_get(entry, 0)) && refers_to(recording, "frames", entry, 1);
    FOR_EACH_JSON (entry, json_object_get(recording, "cells")) {
        is_sound &= refers_to(recording, "variables", entry, 0);
        FOR_EACH_JSON (part, entry)
            is_sound &= part_index == 0 || json_is_string(part);
    }
    return is_sound;
}

static bool is_sound_step(const json_t *recording, const json_t *step)
{
    const json_t *change;
    bool is_sound = json_is_integer(json_object_get(step, "line")) && json_is_array(json_object_get(step, "changes")) &&
                    entry_of(recording, "frames", json_object_get(step, "frame"));
    FOR_EACH_JSON (change, json_object_get(step, "changes")) {
        const json_t *value = json_array_get(change, 1);
        is_sound &=
            refers_to(recording, "cells", change, 0) &&
            (!value || ((json_is_string(value) || json_is_null(value)) && json_is_integer(json_array_get(change, 2))));
    }
    FOR_EACH_JSON (change, json_object_get(step, "removed"))
        is_sound &= entry_of(recording, "cells", change) != NULL;
    return is_sound;
}

json_t *read_recording(Span text)
{
    json_t *recording = json_loadb(text.at, span_length(text), 0, NULL);
    const json_t *steps = json_object_get(recording, "steps"), *step;
    bool is_sound = json_array_size(steps) > 0 && has_sound_names(recording);
    FOR_EACH_JSON (step, steps)
        is_sound &= is_sound_step(recording, step);
    if (is_sound)
        return recording;
    json_decref(recording);
    return NULL;
}

const json_t *print_with(const json_t *recording, size_t place)
{
    const json_t *write;
    FOR_EACH_JSON (write, json_object_get(recording, "writes"))
        if (number_at(write, "how") == HOW_PRINTED && (size_t)number_at(write, "start") <= place &&
            place < (size_t)number_at(write, "end"))
            return write;
    return NULL;
}
