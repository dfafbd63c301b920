#include "problem/topics.h"

#include "base/embedded.h"

Span all_topics(void)
{
    return span_of_text(embedded_file("problems/topics.txt"));
}

/* A line has the Chinese name, the English name and the ids, parted by bars. */
bool take_topic(Span *rest, Topic *topic)
{
    Span line = take_line(rest);
    if (span_length(line) == 0)
        return false;
    const char *first = strchr(line.at, '|'), *second = strchr(first + 1, '|');
    *topic = (Topic){{[LANG_ZH] = {line.at, first - 1}, [LANG_EN] = {first + 2, second - 1}}, {second + 1, line.end}};
    return true;
}

const Problem *take_problem(Topic *topic)
{
    SCOPED Buffer id = {0};
    Span word = take_word(&topic->ids);
    put_bytes(&id, word.at, span_length(word));
    return problem_with_id(buffer_text(&id));
}

Topic topic_of(const Problem *problem)
{
    Topic topic;
    for (Span rest = all_topics(); problem->folder.is_built_in && take_topic(&rest, &topic);)
        while (topic.ids.at < topic.ids.end)
            if (span_is(take_word(&topic.ids), problem->id))
                return topic;
    return (Topic){{span_of_text(""), span_of_text("")}, span_of_text("")};
}
