/* The legacy ICPC package, with problem.yaml at the root of the zip, where DOMjudge looks for it. */
#include <inttypes.h>
#include <string.h>

#include "exchange/package.h"

/* The uuid comes from the problem and edition, so that a package can be made again byte for byte. */
static void put_description(Task task, Lang lang, Buffer *out)
{
    Statement statement = statement_of(task, lang);
    Random random = {digest_words(task.problem->id, strlen(task.problem->id)) +
                     digest_words(task.edition->name, strlen(task.edition->name))};
    uint64_t high = random_next(&random);
    uint64_t low = random_next(&random);
    put(out, "name: ");
    put_quoted(out, text_in(task.problem->title, lang));
    putf(out, "\nuuid: %08" PRIx64 "-%04" PRIx64 "-4%03" PRIx64 "-8%03" PRIx64 "-%012" PRIx64 "\n", high >> 32,
         high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
    if (task.problem->native) {
        put(out, "source: ");
        put_quoted(out, statement.parts[PART_SOURCE].data);
        put(out, "\nlicense: permission\nrights_owner: The qipan authors\n");
    }
    putf(out, "validation: custom\nlimits:\n  memory: %d\n", task.edition->settings.megabytes);
    statement_free(&statement);
}

static void put_tex_statement(Task task, Lang lang, Buffer *out)
{
    Statement statement = statement_of(task, lang);
    put(out, "\\problemname{");
    put_tex_escaped(text_in(task.problem->title, lang), out);
    put(out, "}\n\n");
    for (Part part = 0; part < PARTS; part++) {
        SCOPED_DOCUMENT document = document_from_markdown(buffer_text(&statement.parts[part]));
        if (part != PART_STORY && statement.parts[part].length > 0)
            putf(out, "\\section*{%s}\n\n", part_heading(part, lang));
        put_document_tex(&document, plain_addresses(task.problem), out);
    }
    statement_free(&statement);
}

void pack_icpc(Package *package)
{
    Task task = package->task;
    put_description(task, package->lang, package_add(package, "problem.yaml"));
    putf(package_add(package, ".timelimit"), "%g\n", task.edition->settings.seconds);
    putf(package_add(package, "domjudge-problem.ini"), "timelimit = %g\n", task.edition->settings.seconds);
    for (Lang lang = LANG_EN; lang <= LANG_ZH; lang++)
        if (has_statement_in(task.problem, lang, package->lang))
            put_tex_statement(task, lang,
                              package_add(package, "problem_statement/problem.%s.tex", TR(lang, "zh", "en")));
    put_statement_page(task, package->lang, package_add(package, "problem_statement/problem.html"));
    package_add_pictures(package, "problem_statement/");
    Example sample;
    for (size_t i = 0; example_sample(task, i, &sample); i++) {
        put(package_add(package, "data/sample/%02zu.in", i + 1), sample.input.data);
        put(package_add(package, "data/sample/%02zu.ans", i + 1), buffer_text(&sample.answer));
        example_free(&sample);
    }
    package_add_tests(package, "data/secret/", "ans");
    put_points(package, "data/secret/", package_add(package, "points.txt"));
    put_validator(task, package_add(package, "input_validators/validate.c"));
    /* The default one would ignore line breaks. */
    put_checker(task, CHECKER_ICPC, package_add(package, "output_validators/checker/checker.cpp"));
    if (package->solution)
        put(package_add(package, "submissions/accepted/%s%s", task.problem->stem, solution_ending(task.problem)),
            package->solution);
}
