/* Who is in the classes, and their PINs. */
#include <crypt.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "class/names.h"
#include "class/store.h"
#include "text/foreign.h"

/* Forms are made uniform, and what cannot be seen goes. The caller frees it. */
static Buffer uniform_text(const char *text, bool folds_case)
{
    const unsigned options =
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_STRIPCC;
    utf8proc_uint8_t *mapped = NULL;
    Buffer uniform = {0};
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, options | (folds_case ? UTF8PROC_CASEFOLD : 0U)) > 0)
        put(&uniform, (const char *)mapped);
    free(mapped);
    return uniform;
}

Buffer login_of(const char *name)
{
    SCOPED Buffer uniform = uniform_text(name, true);
    Buffer login = {0};
    put_replacing(&login, buffer_text(&uniform), " ", "");
    return login;
}

const char *read_name(const char *typed, Lang lang, Buffer *name)
{
    SCOPED Buffer uniform = uniform_text(typed, false);
    size_t characters = 0;
    for (Span rest = span_of(&uniform), word; span_length(word = take_word(&rest)) > 0;) {
        bool is_padding = is_han(word.at) && name->length >= 3 && is_han(name->data + name->length - 3);
        putf(name, "%s%.*s", name->length > 0 && !is_padding ? " " : "", SPAN(word));
    }
    for (size_t i = 0; i < name->length; i++)
        characters += (name->data[i] & 0xC0) != 0x80;
    if (characters == 0 || characters > LONGEST_NAME)
        return TR(lang, "请写上名字，最多 30 个字。", "Give a name of at most 30 characters.");
    if (strpbrk(name->data, "/\\") || *name->data == '.')
        return TR(lang, "名字里不能有 / 或 \\，也不能以点开头。", "A name cannot hold / or \\, or start with a dot.");
    return NULL;
}

int lesson_class(Store *store)
{
    if (!setting_number(store, "lesson_class")) {
        char *place = realpath(store->folder, NULL);
        json_auto_t *name = name_json(file_name_of(place ? place : store->folder));
        set_setting(store, "lesson_class", "%d",
                    db_run(&store->db, "INSERT INTO classes (name) VALUES (?)", "s", json_string_value(name)));
        free(place);
    }
    return setting_number(store, "lesson_class");
}

/* A second pupil of one name has the number in the folder's. */
int store_pupil(Store *store, int class, const char *name, const char *number)
{
    Db *db = &store->db;
    SCOPED Buffer login = login_of(name);
    SCOPED Buffer label = {0};
    bool has_namesake = db_number(db, "SELECT 1 FROM pupils WHERE login = ?", "s", buffer_text(&login));
    putf(&label, "%s%s%s", name, has_namesake && *number ? " " : "", has_namesake ? number : "");
    SCOPED Buffer folder = plain_file_name(label.data);
    for (int count = 2; db_number(db, "SELECT 1 FROM pupils WHERE folder = ? COLLATE NOCASE", "s", folder.data);
         count++)
        putf(&folder, " (%d)", count);
    return db_run(db, "INSERT INTO pupils (class, name, number, login, folder) VALUES (?, ?, ?, ?, ?)", "issss", class,
                  name, number, buffer_text(&login), folder.data);
}

static bool is_matched(const Class *roster, int id)
{
    for (size_t i = 0; i < roster->count; i++)
        if (roster->pupils[i].id == id)
            return true;
    return false;
}

/* A number may have been added to the roster since, left out of it, or typed after the name. But two numbers are two
 * pupils. */
static int stored_pupil_for(Store *store, int class, const Class *roster, const Pupil *listed, bool is_exact)
{
    SCOPED Buffer login = login_of(listed->name.data);
    const char *number = buffer_text(&listed->number);
    json_auto_t *found = db_rows(&store->db,
                                 "SELECT id, number FROM pupils WHERE NOT is_removed AND ?1 IN (0, class) AND "
                                 "CASE WHEN ?2 THEN login || lower(number) = ?3 || lower(?4) ELSE login = ?3 END",
                                 "iiss", class, is_exact, buffer_text(&login), number);
    const json_t *first = json_array_get(found, 0);
    if (!first || is_matched(roster, number_at(first, "id")))
        return 0;
    size_t namesakes = json_array_size(found);
    for (const Pupil *other = roster->pupils; !is_exact && other < roster->pupils + roster->count; other++)
        namesakes += other != listed && span_equal(span_of(&other->name), span_of(&listed->name));
    return is_exact || (namesakes == 1 && (!*number || !*text_at(first, "number"))) ? number_at(first, "id") : 0;
}

void match_roster(Store *store, int class, Class *roster)
{
    for (int is_exact = 1; is_exact >= 0; is_exact--)
        for (Pupil *listed = roster->pupils; listed < roster->pupils + roster->count; listed++)
            if (!listed->id)
                listed->id = stored_pupil_for(store, class, roster, listed, is_exact);
}

void store_roster(Store *store, int class, Class *roster)
{
    for (Pupil *listed = roster->pupils; listed < roster->pupils + roster->count; listed++) {
        json_auto_t *name = foreign_json(&listed->name, false);
        json_auto_t *number = foreign_json(&listed->number, false);
        SCOPED Buffer login = login_of(json_string_value(name));
        if (!listed->id)
            listed->id = store_pupil(store, class, json_string_value(name), json_string_value(number));
        else if (listed->number.length > 0)
            db_run(&store->db, "UPDATE pupils SET name = ?, number = ?, login = ? WHERE id = ?", "sssi",
                   json_string_value(name), json_string_value(number), buffer_text(&login), listed->id);
    }
}

/* Where both have a draft, more time or a mark of the coach's, that of the pupil who stays is kept. */
void merge_pupils(Store *store, int from, int into)
{
    static const char *const steps[] = {
        "UPDATE attempts SET pupil = ?2, number = number + (SELECT coalesce(max(number), 0) FROM attempts WHERE pupil = ?2) WHERE pupil = ?1",
        ("INSERT INTO marks (item, pupil, coach_score, coach_note) SELECT item, ?2, coach_score, coach_note FROM marks WHERE pupil = ?1 "
         "ON CONFLICT (item, pupil) DO UPDATE SET coach_score = excluded.coach_score, coach_note = excluded.coach_note WHERE coach_score IS NULL"),
        "DELETE FROM marks WHERE pupil = ?1 AND ?2",
        "UPDATE OR IGNORE drafts SET pupil = ?2 WHERE pupil = ?1",
        "UPDATE OR IGNORE extensions SET pupil = ?2 WHERE pupil = ?1",
        "DELETE FROM extensions WHERE pupil = ?1 AND ?2",
        "UPDATE OR IGNORE shown_tests SET pupil = ?2 WHERE pupil = ?1",
        "DELETE FROM sessions WHERE pupil = ?1 AND ?2",
        "UPDATE pupils SET is_removed = 1, merged_into = ?2 WHERE id = ?1 OR merged_into = ?1"};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        db_run(&store->db, steps[i], "ii", from, into);
    update_marks(store, 0, into);
}

static bool hash_pin(const char *pin, const char *setting, Buffer *hash)
{
    struct crypt_data *room = allocate(1, sizeof *room);
    const char *hashed = setting ? crypt_rn(pin, setting, room, sizeof *room) : NULL;
    put(hash, hashed ? hashed : "");
    free(room);
    return hash->length > 0;
}

/* No cost could keep six digits from someone who has the database, and a whole class gets PINs at once. So it is low.
 */
void make_pin(Store *store, int pupil, char pin[PIN_LENGTH + 1])
{
    enum { COST = 4 };
    char setting[CRYPT_GENSALT_OUTPUT_SIZE];
    SCOPED Buffer hash = {0};
    fill_random(pin, PIN_LENGTH, DECIMAL_DIGITS);
    if (!hash_pin(pin, crypt_gensalt_rn("$2b$", COST, NULL, 0, setting, sizeof setting), &hash))
        system_failed("crypt");
    db_run(&store->db, "UPDATE pupils SET pin = ?, wrong_pins = 0, wrong_in_a_row = 0, waits_until = 0 WHERE id = ?",
           "si", hash.data, pupil);
}

bool is_pin(const char *typed, const char *hash)
{
    SCOPED Buffer again = {0};
    return strlen(typed) == PIN_LENGTH && hash_pin(typed, hash, &again) && strcmp(again.data, hash) == 0;
}
