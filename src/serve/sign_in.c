/* Who is asking: joining, PINs, sessions and the coach's link. */
#include "serve/request.h"

/* One with no PIN, no session and no work can be taken by whoever has the class code. */
#define IS_FREE                                                                                                \
    "pin IS NULL AND NOT is_removed AND class = (SELECT value FROM settings WHERE name = 'lesson_class') AND " \
    "NOT EXISTS (SELECT 1 FROM sessions WHERE pupil = pupils.id) AND NOT EXISTS (SELECT 1 FROM attempts WHERE pupil = pupils.id)"

/* It takes as long wherever the two differ. */
static bool is_secret(Request *request, const char *given, const char *setting)
{
    SCOPED Buffer secret = setting_of(request->store, setting);
    if (secret.length == 0 || strlen(given) != secret.length)
        return false;
    int difference = 0;
    for (size_t i = 0; i < secret.length; i++)
        difference |= given[i] ^ secret.data[i];
    return difference == 0;
}

void identify(Request *request)
{
    request->pupil =
        (int)db_number(request->db, "SELECT pupil FROM sessions WHERE token = ?", "s", cookie_of(request, "pupil"));
    request->is_coach = db_number(request->db, "SELECT 1 FROM sessions WHERE token = ? AND pupil IS NULL", "s",
                                  cookie_of(request, "coach"));
}

/* For a request that has its answer. A lab that is wiped leaves sessions behind, so only the newest are kept. */
static void start_session(Request *request, int pupil)
{
    enum { MOST_SESSIONS = 20 };
    char token[TOKEN_LENGTH + 1];
    fill_random(token, TOKEN_LENGTH, HEX_DIGITS);
    db_run(request->db, "INSERT INTO sessions VALUES (?, ?)", "sn", token, pupil);
    db_run(
        request->db,
        "DELETE FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE pupil IS ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        "ni", pupil, MOST_SESSIONS);
    set_cookie(request, pupil ? "pupil" : "coach", token);
}

static void end_session(Request *request, const char *role)
{
    db_run(request->db, "DELETE FROM sessions WHERE token = ?", "s", cookie_of(request, role));
    reply_done(request);
    set_cookie(request, role, "");
}

void greet(Request *request)
{
    reply_json(request, json_pack("{sb sb sb}", "needs_code", request->server->is_on_network, "takes_names",
                                  setting_number(request->store, "open_class") != 0, "has_free_names",
                                  db_number(request->db, "SELECT 1 FROM pupils WHERE " IS_FREE, "") != 0));
}

/* Slowing guesses down would shut the whole lab out. So a code that is being guessed gives way to one too long for
 * that. */
static bool knows_the_code(Request *request)
{
    enum { MOST_WRONG_CODES = 1000, LONG_CODE = 12 };
    Store *store = request->store;
    char code[LONG_CODE + 1];
    if (!request->server->is_on_network || is_secret(request, text_argument(request, "code"), "code"))
        return true;
    int wrong = setting_number(store, "wrong_codes") + 1;
    fill_random(code, LONG_CODE, DECIMAL_DIGITS);
    if (wrong <= MOST_WRONG_CODES)
        set_setting(store, "wrong_codes", "%d", wrong);
    if (wrong == MOST_WRONG_CODES)
        set_setting(store, "code", "%s", code);
    request->keeps_changes = true;
    return DENY(request, FORBIDDEN, "班级码不对。请问一下老师。", "That is not the class code. Ask your coach.");
}

void list_names(Request *request)
{
    if (knows_the_code(request))
        reply_json(request,
                   db_rows(request->db, "SELECT id, name, number FROM pupils WHERE " IS_FREE " ORDER BY id", ""));
}

/* 张三 102 is a name and a number, if the class has a 张三 with a number. Returns whether it has one. */
static bool split_number(Request *request, Buffer *name, Buffer *number)
{
    size_t length = name->length;
    while (length > 0 && isdigit((unsigned char)name->data[length - 1]))
        length--;
    SCOPED Buffer bare = {0};
    put_bytes(&bare, name->data, length - (length > 0 && name->data[length - 1] == ' '));
    SCOPED Buffer login = login_of(buffer_text(&bare));
    if (!db_number(request->db, "SELECT 1 FROM pupils WHERE login = ? AND number != '' AND NOT is_removed", "s",
                   buffer_text(&login)))
        return false;
    put(number, name->data + length);
    buffer_cut(name, bare.length);
    return true;
}

/* Returns 0 after a refusal. */
static int new_pupil(Request *request)
{
    SCOPED Buffer name = {0}, number = {0};
    int class = setting_number(request->store, "open_class");
    const char *fault = read_name(text_argument(request, "name"), request->lang, &name);
    if (!class)
        return DENY(request, FORBIDDEN, "请从名单里选你的名字，或者向老师要 PIN。",
                    "Choose your name from the list, or ask your coach for your PIN.");
    if (fault)
        return refuse(request, BAD_REQUEST, "%s", fault);
    SCOPED Buffer login = login_of(name.data);
    json_auto_t *same =
        db_row(request->db,
               "SELECT id, " IS_FREE " AS is_free FROM pupils WHERE login || lower(number) = ? AND merged_into IS NULL",
               "s", buffer_text(&login));
    if (same && number_at(same, "is_free"))
        return number_at(same, "id");
    if (same)
        return DENY(request, CONFLICT, "这个名字已经有人用了。如果是你，请用 PIN 登录；忘了 PIN 就找老师。",
                    "That name is taken. If it is yours, sign in with your PIN, or ask your coach for a new one.");
    if (split_number(request, &name, &number) && number.length == 0)
        return DENY(request, CONFLICT, "请在名字后面写上你的学号，免得和同名的同学混在一起。",
                    "Add your student number after your name, so that you are not taken for a namesake.");
    if (db_number(request->db, "SELECT count(*) FROM pupils WHERE NOT is_removed", "") >= MOST_SERVED_PUPILS)
        return DENY(request, FORBIDDEN, "已经满 %d 人了。", "There are %d pupils already, which is the most.",
                    MOST_SERVED_PUPILS);
    return store_pupil(request->store, class, name.data, buffer_text(&number));
}

/* The page then asks for the pupil's first PIN. */
void join(Request *request)
{
    int pupil = number_argument(request, "pupil");
    if (request->pupil)
        DENY(request, CONFLICT, "这个浏览器已经登录了。请刷新页面。",
             "This browser is signed in already. Reload the page.");
    else if (knows_the_code(request) && pupil < 0)
        pupil = new_pupil(request);
    else if (!request->response &&
             !db_number(request->db, "SELECT 1 FROM pupils WHERE id = ? AND " IS_FREE, "i", pupil))
        DENY(request, CONFLICT, "这个名字已经有人用了。请找老师。", "That name is taken. Ask your coach.");
    if (request->response)
        return;
    reply_done(request);
    start_session(request, pupil);
}

void give_first_pin(Request *request)
{
    char pin[PIN_LENGTH + 1];
    if (db_number(request->db, "SELECT pin IS NOT NULL FROM pupils WHERE id = ?", "i", request->pupil)) {
        DENY(request, CONFLICT, "你已经有 PIN 了。忘了的话请找老师。",
             "You have a PIN already. If you have lost it, ask your coach.");
        return;
    }
    make_pin(request->store, request->pupil, pin);
    reply_json(request, json_pack("{ss}", "pin", pin));
}

/* The wait doubles from the fourth wrong guess on, up to about a minute. */
static void note_wrong_pin(Request *request, int pupil)
{
    db_run(
        request->db,
        "UPDATE pupils SET wrong_pins = wrong_pins + 1, wrong_in_a_row = wrong_in_a_row + 1, "
        "waits_until = CASE WHEN wrong_in_a_row < 3 THEN 0 ELSE ? + (1 << min(wrong_in_a_row - 2, 6)) END WHERE id = ?",
        "li", clock_time(), pupil);
}

/* Namesakes are told apart by their PINs, or by their numbers after the name. */
void sign_in(Request *request)
{
    SCOPED Buffer login = login_of(text_argument(request, "name"));
    SCOPED Buffer pin = login_of(text_argument(request, "pin"));
    json_auto_t *named =
        db_rows(request->db,
                "SELECT id, pin, waits_until FROM pupils WHERE ? IN (login, login || lower(number)) AND NOT is_removed",
                "s", buffer_text(&login));
    const json_t *pupil;
    int64_t wait = 0;
    int found = 0, matches = 0;
    FOR_EACH_JSON (pupil, named) {
        wait = MAX(wait, long_at(pupil, "waits_until") - clock_time());
        if (long_at(pupil, "waits_until") <= clock_time() && is_pin(buffer_text(&pin), text_at(pupil, "pin")) &&
            ++matches)
            found = number_at(pupil, "id");
    }
    if (matches == 1) {
        db_run(request->db, "UPDATE pupils SET wrong_in_a_row = 0 WHERE id = ?", "i", found);
        reply_done(request);
        start_session(request, found);
        return;
    }
    FOR_EACH_JSON (pupil, named)
        if (long_at(pupil, "waits_until") <= clock_time())
            note_wrong_pin(request, number_at(pupil, "id"));
    request->keeps_changes = true;
    if (wait > 0)
        DENY(request, TOO_MANY, "这个名字输错 PIN 的次数太多了。请等 %d 秒，或者找老师。",
             "There have been too many wrong PINs for that name. Wait %d s, or ask your coach.", (int)wait);
    else
        DENY(request, FORBIDDEN, "名字或 PIN 不对。", "The name or the PIN is wrong.");
}

void sign_out(Request *request)
{
    end_session(request, "pupil");
}

/* The page takes the secret out of the address at once, so a projector never shows it. */
void admit_coach(Request *request)
{
    if (!is_secret(request, request->path + strlen("/key/"), "secret")) {
        DENY(request, FORBIDDEN, "这不是这个班的教师链接。", "That is not the coach's link for this class.");
        return;
    }
    reply_embedded(request, "coach.html");
    if (!request->is_coach)
        start_session(request, 0);
}

void sign_coach_out(Request *request)
{
    end_session(request, "coach");
}

/* Every other browser of the coach's is signed out. */
void replace_link(Request *request)
{
    char secret[TOKEN_LENGTH + 1];
    fill_random(secret, TOKEN_LENGTH, HEX_DIGITS);
    set_setting(request->store, "secret", "%s", secret);
    db_run(request->db, "DELETE FROM sessions WHERE pupil IS NULL AND token != ?", "s", cookie_of(request, "coach"));
    reply_json(request, json_pack("{so}", "path", json_sprintf("/key/%s", secret)));
}
