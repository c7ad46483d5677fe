#include "app/report/report-print.h"

#include "app/widgets/dialogs.h"
#include "base/i18n.h"
#include "scene/paint.h"

#define FIGURE_MARGIN (20 * POINTS_PER_MM)

typedef struct {
  Printout *printout;
  double margin;
} Printing;

static void printing_free(gpointer data, GClosure *closure) {
  printout_unref(((Printing *)data)->printout);
  g_free(data);
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int index,
                      const Printing *printing) {
  const Scene *page = printout_page(printing->printout, (guint)index);
  double width = gtk_print_context_get_width(context), around = 2 * printing->margin;
  double scale = MIN(1, MIN((width - around) / page->frame.width,
                            (gtk_print_context_get_height(context) - around) / page->frame.height));
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  cairo_translate(cr, width / 2, printing->margin);
  cairo_scale(cr, scale, scale);
  cairo_translate(cr, -rect_centre(page->frame).x, -page->frame.y);
  scene_paint(page, cr, printing->printout->theme);
}

GtkPrintOperation *report_print_new(const Printout *printout, const PrintOptions *options) {
  GtkPrintOperation *operation = gtk_print_operation_new();
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  if (!options->kind->is_figure) {
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(
        options->paper == PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    gtk_page_setup_set_paper_size(setup, paper);
  }
  gtk_print_operation_set_default_page_setup(operation, setup);
  gtk_print_operation_set_job_name(operation, printout->title);
  gtk_print_operation_set_n_pages(operation, (int)printout->pages->len);
  gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page(operation, TRUE);
  gtk_print_operation_set_embed_page_setup(operation, TRUE);
  Printing *printing = g_new(Printing, 1);
  *printing = (Printing){printout_ref(printout), options->kind->is_figure ? FIGURE_MARGIN : 0};
  g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page), printing, printing_free, 0);
  return operation;
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result,
                    GtkWidget *inside) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error && gtk_widget_get_root(inside))
    dialogs_error(inside, _("Printing Failed"), error->message);
}

void report_print(GtkWidget *inside, const Printout *printout, const PrintOptions *options) {
  g_autoptr(GtkPrintOperation) operation = report_print_new(printout, options);
  gtk_print_operation_set_allow_async(operation, TRUE);
  gtk_print_operation_set_show_progress(operation, TRUE);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_done), inside, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(gtk_widget_get_root(inside)), NULL);
}
