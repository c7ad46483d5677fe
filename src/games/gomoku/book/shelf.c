#include "games/gomoku/book/shelf.h"

#include <pthread.h>

#include "base/file-load.h"
#include "base/i18n.h"
#include "config.h"
#include "games/gomoku/check/checker.h"

/* Reading a certificate cannot be stopped, so a search with less time does not begin it. */
#define LEAST_SECONDS 0.25
/* A certificate and its check take memory that the engine's tables do not count. */
#define LEAST_MEMORY ((gsize)96 << 20)

typedef struct {
  Book *book;       /* NULL if it is missing or does not hold */
  Checker *checker; /* until it has passed */
  char *pass;       /* the file that remembers that */
} Volume;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *volumes; /* by the name of the game */

static char *path_for(const Game *game) {
  const GomokuSettings *settings = gomoku_settings(game);
  const char *rule = settings->is_exact ? "exact" : "freestyle";
  const char *chosen = g_getenv("SARRUS_CERTIFICATES");
  g_autofree char *built = chosen ? NULL : uninstalled_path("data/certificates");
  const char *folder = chosen ? chosen : built ? built : CERTIFICATE_DIR;
  return settings->size ? g_strdup_printf("%s/gomoku-%d-%s.proof", folder, settings->size, rule)
                        : g_strdup_printf("%s/gomoku-unbounded-%s.proof", folder, rule);
}

gboolean shelf_has(const Game *game) {
  g_autofree char *path = path_for(game);
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean is_of_empty_board(const Certificate *certificate, const Game *game) {
  return certificate->size == gomoku_settings(game)->size &&
         certificate->is_exact == gomoku_settings(game)->is_exact &&
         certificate->stones->len == 0 && certificate->winner == certificate->to_move &&
         MAX(ABS(certificate->left), ABS(certificate->bottom)) <= CERTIFICATE_MOST_SIDE;
}

static void complain(const Game *game) {
  g_autofree char *path = path_for(game);
  g_message(_("The certificate “%s” does not hold, and is not used."), path);
}

static void open_volume(Volume *volume, const Game *game) {
  g_autofree char *path = path_for(game);
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GBytes) bytes = file_load(file, NULL, NULL, NULL);
  g_autoptr(Certificate) certificate = bytes ? certificate_read(bytes, NULL) : NULL;
  if (!certificate || !is_of_empty_board(certificate, game)) {
    if (bytes)
      complain(game);
    return;
  }
  g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
  /* Another version has another checker. */
  g_autofree char *name = g_strconcat(APP_VERSION "-", hash, NULL);
  volume->pass = g_build_filename(g_get_user_cache_dir(), "sarrus", "checked", name, NULL);
  if (!g_file_test(volume->pass, G_FILE_TEST_EXISTS))
    volume->checker = checker_new(certificate);
  volume->book = book_new(g_steal_pointer(&certificate));
}

/* Without a cache that can be written, the next run checks again. */
static void remember(const char *pass) {
  g_autofree char *folder = g_path_get_dirname(pass);
  if (g_mkdir_with_parents(folder, 0700) == 0)
    g_file_set_contents(pass, "", 0, NULL);
}

static gboolean has_passed(Volume *volume, const Game *game, Monitor *monitor) {
  if (!volume->checker)
    return TRUE;
  FindingKind finding = checker_run(volume->checker, monitor).kind;
  if (finding == FINDING_STOPPED)
    return FALSE;
  g_clear_pointer(&volume->checker, checker_free);
  if (finding == FINDING_HOLDS) {
    remember(volume->pass);
    return TRUE;
  }
  complain(game);
  g_clear_pointer(&volume->book, book_free);
  return FALSE;
}

/* On a board with edges the certificates begin in the centre. Other games are spared the reading.
 */
static gboolean may_be_on_shelf(const Position *position) {
  int size = gomoku_settings(position->game)->size;
  return size == GOMOKU_UNBOUNDED || gomoku_count_stones(position) == 0 ||
         gomoku_stone_at(position, (Cell){size / 2, size / 2}, NULL);
}

const Book *shelf_find(const Position *position, gsize memory, Monitor *monitor, BookMove *found) {
  const Game *game = position->game;
  double seconds = monitor_time_limit(monitor);
  if (!may_be_on_shelf(position))
    return NULL;
  pthread_mutex_lock(&lock);
  if (!volumes)
    volumes = g_hash_table_new(g_str_hash, g_str_equal);
  Volume *volume = g_hash_table_lookup(volumes, game->name);
  if (!volume && memory >= LEAST_MEMORY && (seconds <= NO_TIME_LIMIT || seconds >= LEAST_SECONDS)) {
    open_volume(volume = g_new0(Volume, 1), game);
    g_hash_table_insert(volumes, g_strdup(game->name), volume);
  }
  const Book *book = volume && volume->book && book_find(volume->book, position, found) &&
                             has_passed(volume, game, monitor)
                         ? volume->book
                         : NULL;
  pthread_mutex_unlock(&lock);
  return book;
}
