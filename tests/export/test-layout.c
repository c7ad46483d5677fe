/* The scenes of exports, before they become files. */
#include "export/exports.h"
#include "figures/print/print-table.h"
#include "support/fixtures.h"

static const Shape *shape_at(const Scene *scene, guint index) {
  return &g_array_index(scene->shapes, Shape, index);
}

static void assert_labels_apart(const Scene *page) {
  g_autofree Rect *inks = g_new(Rect, page->shapes->len);
  for (guint i = 0; i < page->shapes->len; i++) {
    inks[i] = shape_ink(page, shape_at(page, i));
    for (guint j = 0; j < i; j++)
      if (shape_at(page, i)->text && shape_at(page, j)->text && rect_overlaps(inks[i], inks[j]))
        g_error("“%s” overlaps “%s”", shape_at(page, i)->text, shape_at(page, j)->text);
  }
}

static void assert_ink_inside(const Scene *page, double margin) {
  Rect ink = scene_ink(page), room = rect_inset(page->frame, margin);
  g_assert_cmpfloat(ink.x, >=, room.x);
  g_assert_cmpfloat(ink.y, >=, room.y);
  g_assert_cmpfloat(rect_right(ink), <=, rect_right(room));
  /* Page numbers stand in the bottom margin. */
  g_assert_cmpfloat(rect_bottom(ink), <=, rect_bottom(room) + margin / 2);
}

static void assert_tidy(const SolvedLine *solved, PrintOptions options) {
  g_autoptr(Printout) printout = draw_export(solved, &options);
  for (guint i = 0; i < printout->pages->len; i++) {
    assert_labels_apart(printout_page(printout, i));
    assert_ink_inside(printout_page(printout, i), options.kind->is_figure ? 0 : PAGE_MARGIN - 2);
  }
}

static void test_tidy(gconstpointer sample) {
  g_autoptr(SolvedLine) solved = sample_study(sample);
  for (guint kind = 0; export_kind(kind); kind++)
    for (Format format = 0; format <= FORMAT_SVG; format++)
      for (Typeface face = TYPEFACE_SANS; face <= TYPEFACE_SERIF; face++) {
        PrintOptions options = full_options(export_kind(kind)->name, format);
        /* A stopped search gives no worksheet. */
        if (solved->stopped && g_str_equal(options.kind->name, "worksheet"))
          continue;
        options.face = face;
        options.width = format == FORMAT_PDF ? EXPORT_LEAST_WIDTH : EXPORT_MOST_WIDTH;
        assert_tidy(solved, options);
      }
}

static guint count_labels(const Scene *page, const char *text) {
  guint count = 0;
  for (guint i = 0; i < page->shapes->len; i++)
    count += g_strcmp0(shape_at(page, i)->text, text) == 0 ? 1 : 0;
  return count;
}

static Printout *set_table(guint rows) {
  g_autoptr(PrintTable) table = print_table_new((PrintColumn[]){{"Filled"}, {"Empty"}}, 2);
  for (guint row = 0; row < rows; row++) {
    print_table_add(table, g_strdup("cell"), INK_TEXT, WEIGHT_REGULAR);
    print_table_add(table, g_strdup(""), INK_TEXT, WEIGHT_REGULAR);
  }
  Flow *flow = flow_new("Title", TYPEFACE_SANS, TRUE);
  flow_space(flow, PAGE_HEIGHT / 2);
  flow_table(flow, table);
  return flow_finish(flow);
}

static void test_table_continues(void) {
  for (guint rows = 1; rows < 260; rows += 3) {
    g_autoptr(Printout) printout = set_table(rows);
    guint found = 0;
    for (guint i = 0; i < printout->pages->len; i++) {
      const Scene *page = printout_page(printout, i);
      found += count_labels(page, "cell");
      g_assert_cmpuint(count_labels(page, "Filled"), >, 0);
      g_assert_cmpuint(count_labels(page, "Empty"), ==, 0);
      assert_ink_inside(page, PAGE_MARGIN - 2);
    }
    g_assert_cmpuint(found, ==, rows);
  }
}

static void test_heading_stays_with_its_block(void) {
  Flow *flow = flow_new("Title", TYPEFACE_SANS, TRUE);
  flow_space(flow, flow_reserve(flow, 0) - 45);
  flow_heading(flow, "Heading");
  flow_paragraph(flow, STYLE_BODY, "Body");
  g_autoptr(Printout) printout = flow_finish(flow);
  g_assert_cmpuint(printout->pages->len, ==, 2);
  g_assert_cmpuint(count_labels(printout_page(printout, 1), "Heading"), ==, 1);
}

static void test_russian_breaks(void) {
  static const char text[] = "Начинающий выигрывает за 4 хода, иначе — ничья с перевесом 0";
  for (int width = 110; width < 300; width += 3) {
    g_auto(GStrv) lines = text_wrap(TYPEFACE_SANS, STYLE_BODY, text, width);
    g_autofree char *joined = g_strjoinv(" ", lines), *broken = g_strjoinv("|", lines);
    g_assert_cmpstr(joined, ==, text);
    g_assert_false(g_regex_match_simple(" (за|с)\\||\\|—", broken, 0, 0));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_test_for_samples("/layout/tidy", test_tidy);
  g_test_add_func("/layout/table-continues", test_table_continues);
  g_test_add_func("/layout/heading-stays-with-its-block", test_heading_stays_with_its_block);
  g_test_add_func("/layout/russian-breaks", test_russian_breaks);
  return g_test_run();
}
