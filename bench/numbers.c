/* Reads a description, and prints its largest uniform input once that has been validated. No verb does only this: `gen`
 * also runs the right program. */
#include <stdio.h>

#include "base/memory.h"
#include "format/inputs.h"

void out_of_memory(void)
{
    abort();
}

int main(void)
{
    char description[1000];
    Reader errors = {.lang = LANG_EN};
    Format *format = format_parse(description, fread(description, 1, sizeof description, stdin), 0, &errors);
    Buffer text = {0};
    if (!format ||
        !generate_input(format, &(Random){1}, (Recipe){SCALE_LARGEST, .style = STYLE_UNIFORM}, &text, NULL) ||
        !read_exactly(format, &text, NULL))
        return 1;
    return fwrite(text.data, 1, text.length, stdout) != text.length;
}
