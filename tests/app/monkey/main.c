/* Random actions in the real program while its solvers are busy. SARRUS_SEED and SARRUS_ACTIONS
 * choose the run, and --verbose prints each action. A seed fixes the choices but not the pace of
 * the solvers, so two runs part ways once the screen differs. */
#include "app/model/recovery.h"
#include "app/monkey/monkey.h"
#include "app/shell/application.h"

enum {
  USUAL_ACTIONS = 10000,
  MOST_WINDOWS = 2,
  ACTIONS_PER_FRAME = 8,
  MOST_TURNS = 20,       /* of the main loop between two actions */
  SECOND_OPINION = 25,   /* actions between two */
  LEAST_TO_JUDGE = 1000, /* a shorter run may well never meet a busy solver */
};

typedef struct {
  guint actions, busy, confirmed;
} Tally;

static GApplication *application;
static guint living_sessions;

static guint number_from(const char *variable, guint fallback) {
  guint64 number = fallback;
  g_autoptr(GError) error = NULL;
  if (g_getenv(variable))
    g_ascii_string_to_unsigned(g_getenv(variable), 10, 0, G_MAXUINT32, &number, &error);
  g_assert_no_error(error);
  return (guint)number;
}

static gboolean dismiss(Monkey *monkey) {
  journal_note("close the %s", G_OBJECT_TYPE_NAME(monkey->scope));
  if (GTK_IS_POPOVER(monkey->scope))
    gtk_popover_popdown(GTK_POPOVER(monkey->scope));
  else
    gtk_window_close(monkey->window);
  return TRUE;
}

static gboolean resize(Monkey *monkey) {
  int width = 400 + (int)monkey_below(monkey, 1000), height = 300 + (int)monkey_below(monkey, 550);
  journal_note("resize the %s to %d×%d", G_OBJECT_TYPE_NAME(monkey->window), width, height);
  gtk_window_set_default_size(monkey->window, width, height);
  return TRUE;
}

static gboolean turn_page(Monkey *monkey) {
  static const char *const pages[] = {"win.explore",  "win.explore", "win.explore",
                                      "win.strategy", "win.report",  "win.map"};
  const char *page = monkey_pick(monkey, pages);
  journal_note("turn the page by %s", page);
  return gtk_widget_activate_action(GTK_WIDGET(monkey->window), page, NULL);
}

static gboolean work_page(Monkey *monkey) {
  Monkey nearer = *monkey;
  nearer.scope = sarrus_window_get_pages(SARRUS_WINDOW(monkey->window));
  return work_control(&nearer);
}

static gboolean open_window(Monkey *monkey) {
  journal_note("new window");
  return gtk_widget_activate_action(GTK_WIDGET(monkey->window), "win.new-window", NULL);
}

static gboolean switch_theme(Monkey *monkey) {
  AdwStyleManager *style = adw_style_manager_get_default();
  journal_note("the other theme");
  adw_style_manager_set_color_scheme(style, adw_style_manager_get_dark(style)
                                                ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                : ADW_COLOR_SCHEME_FORCE_DARK);
  return TRUE;
}

static gboolean linger(Monkey *monkey) {
  journal_note("watch");
  for (int frame = 0; frame < 4; frame++)
    screen_wait_for_frames();
  return TRUE;
}

typedef enum { IN_WINDOW, IN_DIALOG, IN_POPOVER, SETTINGS } Setting;

static const struct {
  Deed run;
  guint weights[SETTINGS];
} deeds[] = {
    {work_control, {50, 50, 70}},
    {work_page, {260}},
    {press_key, {180, 15, 10}},
    {click_target, {160, 25}},
    {hover, {60, 5}},
    {play_move, {70}},
    {scroll_or_drag, {30, 3}},
    {open_menu, {30}},
    {turn_page, {40}},
    {linger, {10, 1}},
    {paste, {15}},
    {change_game, {15}},
    {open_sample, {6}},
    {resize, {5, 1}},
    {dismiss, {1, 8, 15}},
    {open_window, {1}},
    {switch_theme, {1}},
};

static Deed draw_deed(Monkey *monkey) {
  Setting setting = GTK_IS_POPOVER(monkey->scope)      ? IN_POPOVER
                    : SARRUS_IS_WINDOW(monkey->window) ? IN_WINDOW
                                                       : IN_DIALOG;
  guint total = 0, index = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(deeds); i++)
    total += deeds[i].weights[setting];
  for (guint lot = monkey_below(monkey, total); lot >= deeds[index].weights[setting]; index++)
    lot -= deeds[index].weights[setting];
  return deeds[index].run;
}

static void act(Monkey *monkey) {
  g_autoptr(GPtrArray) windows = screen_windows(SARRUS_TYPE_WINDOW);
  if (windows->len == 0) {
    journal_note("start the program again");
    g_application_activate(application);
    return;
  }
  screen_face(monkey);
  /* The links of About would start a browser. */
  gboolean is_unwanted = g_str_has_prefix(G_OBJECT_TYPE_NAME(monkey->window), "AdwAbout") ||
                         (windows->len > MOST_WINDOWS && SARRUS_IS_WINDOW(monkey->scope));
  g_ptr_array_set_size(windows, 0);
  if (is_unwanted)
    dismiss(monkey);
  else
    while (!draw_deed(monkey)(monkey))
      continue;
}

static void count_death(gpointer unused) {
  living_sessions--;
}

static void watch_session(SarrusSession *session) {
  if (g_object_get_data(G_OBJECT(session), "watched"))
    return;
  living_sessions++;
  g_object_set_data_full(G_OBJECT(session), "watched", session, count_death);
  g_signal_connect(session, "changed", G_CALLBACK(check_session), NULL);
}

static void inspect(Tally *tally) {
  g_autoptr(GPtrArray) windows = screen_windows(SARRUS_TYPE_WINDOW);
  gboolean is_busy = FALSE;
  for (guint i = 0; i < windows->len; i++) {
    SarrusSession *session = sarrus_window_get_session(windows->pdata[i]);
    watch_session(session);
    check_session(session);
    is_busy = is_busy || sarrus_session_is_solving(session);
    if (tally->actions % SECOND_OPINION == 0)
      tally->confirmed += (guint)check_with_second_engine(session);
  }
  tally->busy += (guint)is_busy;
}

/* GTK 4.8 moves such a focus in the next frame, and leaks the widget if it is hidden again first.
 */
static gboolean has_hidden_focus(void) {
  g_autoptr(GPtrArray) windows = screen_windows(GTK_TYPE_WINDOW);
  for (guint i = 0; i < windows->len; i++) {
    GtkWidget *focus = gtk_window_get_focus(windows->pdata[i]);
    if (focus && !gtk_widget_get_mapped(focus))
      return TRUE;
  }
  return FALSE;
}

static gboolean count_turn(gpointer turns) {
  ++*(int *)turns;
  return G_SOURCE_CONTINUE;
}

/* GTK 4.8 may start a tooltip's timer for a dialog that is closing, and complains when it rings. */
static void hold_tooltip_back(void) {
  GSource *timer = g_main_context_find_source_by_user_data(NULL, gdk_display_get_default());
  if (timer && g_strcmp0(g_source_get_name(timer), "[gtk] tooltip_popup_timeout") == 0)
    g_source_set_ready_time(timer, -1);
}

/* Drawing takes most of the time, so most actions come before the last has been drawn, as they do
 * on a slow machine. A source that is always ready holds the frames back. */
static void let_it_answer(Monkey *monkey) {
  int idle_turns = 0;
  guint fence = g_idle_add_full(G_PRIORITY_HIGH_IDLE, count_turn, &idle_turns, NULL);
  for (int turn = 0; turn < MOST_TURNS && idle_turns == 0; turn++)
    g_main_context_iteration(NULL, FALSE);
  g_source_remove(fence);
  if (!monkey_one_in(monkey, ACTIONS_PER_FRAME) && !has_hidden_focus())
    return;
  screen_wait_for_frames();
  for (int turn = 0; turn < 2; turn++)
    g_main_context_iteration(NULL, FALSE);
}

static void close_everything(void) {
  journal_note("close every window, and wait until all is freed");
  for (;;) {
    g_autoptr(GPtrArray) windows = screen_windows(GTK_TYPE_WINDOW);
    if (windows->len == 0)
      break;
    gtk_window_destroy(windows->pdata[windows->len - 1]);
  }
  wait_until(living_sessions == 0);
  harness_wait_for_solvers();
  drafts_flush();
}

static void test_random_actions(void) {
  guint seed = number_from("SARRUS_SEED", 1), count = number_from("SARRUS_ACTIONS", USUAL_ACTIONS);
  g_autofree char *title = g_strdup_printf("SARRUS_SEED=%u SARRUS_ACTIONS=%u", seed, count);
  g_autoptr(GRand) random = g_rand_new();
  Tally tally = {0};
  journal_set_title(title);
  choosers_begin(seed);
  for (; tally.actions < count; tally.actions++) {
    Monkey monkey = {random};
    g_rand_set_seed_array(random, (guint32[]){seed, tally.actions}, 2);
    act(&monkey);
    hold_tooltip_back();
    let_it_answer(&monkey);
    hold_tooltip_back();
    inspect(&tally);
  }
  close_everything();
  choosers_end();
  g_test_message("%s: the analyst was busy after %u actions; a second engine confirmed %u results",
                 title, tally.busy, tally.confirmed);
  if (count >= LEAST_TO_JUDGE)
    g_assert_cmpuint(tally.busy, >, 0);
}

int main(int argc, char **argv) {
  journal_begin();
  gtk_test_init(&argc, &argv, NULL);
  g_autoptr(AdwApplication) sarrus = sarrus_application_new();
  application = G_APPLICATION(sarrus);
  g_assert_true(g_application_register(application, NULL, NULL));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  /* GTK 4.8 leaks a date each time that it drops the recent files past an age. */
  g_object_set(gtk_settings_get_default(), "gtk-recent-files-max-age", -1, NULL);
  park_real_pointer();
  g_test_add_func("/monkey/random-actions", test_random_actions);
  return g_test_run();
}
