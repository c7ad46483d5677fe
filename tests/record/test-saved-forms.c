/* Each reader gives the same result on its text however an editor or a system has saved it. */
#include <glib/gstdio.h>
#include <string.h>

#include "analysis/sage/handbook-file.h"
#include "catalog/catalog.h"
#include "cli/program.h"
#include "record/record-file.h"
#include "support/fixtures.h"

#define MARK "\xEF\xBB\xBF"
#define REMARK "Первый игрок ошибся и теперь проигрывает"

typedef struct {
  const char *name, *encoding, *before, *line_end;
  char *(*recase)(const char *text, gssize length); /* of ASCII, or NULL */
  gboolean is_unended;
} Form;

static const Form forms[] = {
    {"clean", "UTF-8", "", "\n"},
    {"CRLF", "UTF-8", "", "\r\n"},
    {"CR", "UTF-8", "", "\r"},
    {"CRLF twice converted", "UTF-8", "", "\r\r\n"},
    {"no last line end", "UTF-8", "", "\n", .is_unended = TRUE},
    {"blank lines", "UTF-8", "\n \n", "\n\n\t\n"},
    {"spaces around lines", "UTF-8", " ", " \t\n  "},
    {"byte-order mark", "UTF-8", MARK, "\r\n"},
    {"UTF-16LE", "UTF-16LE", MARK, "\r\n"},
    {"UTF-16BE", "UTF-16BE", MARK, "\n"},
    {"Windows-1251", "WINDOWS-1251", "", "\r\n"},
    {"upper case", "UTF-8", "", "\n", g_ascii_strup},
    {"lower case", "UTF-8", "", "\n", g_ascii_strdown},
};

static GBytes *save_as(const char *text, const Form *form) {
  g_autofree char *cased = form->recase ? form->recase(text, -1) : g_strdup(text);
  g_autoptr(GString) file = g_string_new(form->is_unended ? g_strchomp(cased) : cased);
  g_string_replace(file, "\n", form->line_end, 0);
  g_string_prepend(file, form->before);
  gsize size = 0;
  char *data = g_convert(file->str, -1, form->encoding, "UTF-8", NULL, &size, NULL);
  g_assert_nonnull(data);
  return g_bytes_new_take(data, size);
}

static char *text_of(GBytes *bytes) {
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static char *read_record(GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Collection) collection = collection_read(bytes, &(ReadOptions){&catalog_games}, &error);
  g_assert_no_error(error);
  g_assert_false(collection->damaged);
  g_assert_cmpuint(collection->warnings->len, ==, collection->guessed_encoding != NULL);
  g_autoptr(GBytes) sgf = collection_to_sgf(collection);
  return text_of(sgf);
}

static const HandbookReading reading = {catalog_game_new, catalog_strategies};

static char *read_handbook(GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Handbook) handbook = handbook_read(bytes, &reading, &error);
  g_assert_no_error(error);
  g_autoptr(GBytes) written = handbook_write(handbook, NULL);
  return text_of(written);
}

static char *put_file(GBytes *bytes) {
  g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "sarrus", NULL);
  char *path = g_build_filename(folder, "file", NULL);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
  return path;
}

static void remove_file(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_remove(path);
  g_rmdir(folder);
}

static char *read_protocol(GBytes *bytes) {
  g_autofree char *path = put_file(bytes);
  g_autofree char *arguments = g_strdup_printf("engine <'%s'", path);
  char *answers = program_text(arguments);
  remove_file(path);
  return answers;
}

typedef struct {
  const char *name;
  char *(*read)(GBytes *bytes);
  const char *text, *result_ending;
} Reader;

static const Reader readers[] = {
    {"sgf", read_record,
     "(;XG[tictactoe:goal=misere]AB[c3]\n;W[b2]C[" REMARK "]\n(;B[a1])\n(;B[a2]))\n",
     "XG[tictactoe:goal=misere]AB[c3]PL[W]\n;W[b2]C[" REMARK "]\n(;B[a1])\n(;B[a2]))\n"},
    {"sgf-points", read_record, "(;GM[4]SZ[15]C[" REMARK "]\n;B[hh]\n;W[ig]TR[hh])\n",
     "XG[gomoku]SZ[15]C[" REMARK "]\n;B[hh]\n;W[ig]TR[hh])\n"},
    {"psq", read_record,
     "Piskvorky 20x20, 11:11, 0\n10,10,456\n11,12\nИван Петров\nМария Иванова\n-1\n",
     "SZ[20]PB[Иван Петров]PW[Мария Иванова]\n;B[jj]\n;W[kl])\n"},
    {"list", read_record, "# " REMARK "\ngame: tictactoe:marks=wild\n1. Xb2 Oa1?\n2. Xc3\n",
     "XG[tictactoe:marks=wild]C[" REMARK "]\n;B[Xb2]\n;W[Oa1]BM[1]\n;B[Xc3])\n"},
    {"handbook", read_handbook,
     "# " REMARK "\nигра: tictactoe\nset-up: a1 / b2 / first\n-> c3\nc3 a3 -> c1\n",
     "# " REMARK "\ngame: tictactoe\nset-up: a1 / b2 / first\n-> c3\nc3 a3 -> c1\n"},
    {"protocol", read_protocol,
     "START 15\nINFO folder C:\\Игры\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\nDONE\nRESTART\n",
     "OK\n4,0\nOK\n"},
};

static void test_reader(gconstpointer data) {
  const Reader *reader = data;
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(GBytes) bytes = save_as(reader->text, &forms[i]);
    g_autofree char *result = reader->read(bytes);
    if (!g_str_has_suffix(result, reader->result_ending))
      g_error("%s: read as “%s”", forms[i].name, result);
  }
}

static void test_zero_in_handbook(void) {
  static const char text[] = "game: jam\n-> 5\n\0005 1 -> 2\n";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
  g_autoptr(GError) error = NULL;
  g_assert_null(handbook_read(bytes, &reading, &error));
  assert_contains(error->message, "Line 3: There is a zero byte");
}

static void test_zero_in_list(void) {
  static const char text[] = "# a\0 list\ngame: jam\n5\n";
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
  g_autoptr(GError) error = NULL;
  g_assert_null(collection_read(bytes, &(ReadOptions){&catalog_games}, &error));
  assert_contains(error->message, "Line 1: What follows is not text");
}

int main(int argc, char **argv) {
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  g_autofree char *scratch = g_dir_make_tmp("sarrus-forms-XXXXXX", NULL);
  g_assert_nonnull(scratch);
  g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autofree char *path = g_strconcat("/saved-forms/", readers[i].name, NULL);
    g_test_add_data_func(path, &readers[i], test_reader);
  }
  g_test_add_func("/saved-forms/zero-in-handbook", test_zero_in_handbook);
  g_test_add_func("/saved-forms/zero-in-list", test_zero_in_list);
  int status = g_test_run();
  g_rmdir(scratch);
  return status;
}
