#include "app/explore/board-pair.h"

/* Boards are a little wider than they are high. */
#define USUAL_ASPECT 1.1

enum { GAP = 12 };

struct _SarrusBoardPair {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(SarrusBoardPair, sarrus_board_pair, GTK_TYPE_WIDGET)

static void place(GtkWidget *board, GtkAllocation box) {
  gtk_widget_measure(board, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate(board, &box, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GtkWidget *first = gtk_widget_get_first_child(widget),
            *second = gtk_widget_get_last_child(widget);
  GtkAllocation box = {0, 0, width, height};
  if (gtk_widget_should_layout(second)) {
    if (USUAL_ASPECT * height > width)
      box.height = MAX(height - GAP, 0) / 2;
    else
      box.width = MAX(width - GAP, 0) / 2;
    place(second, (GtkAllocation){width - box.width, height - box.height, box.width, box.height});
  }
  place(first, box);
}

static void dispose(GObject *object) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(sarrus_board_pair_parent_class)->dispose(object);
}

static void sarrus_board_pair_class_init(SarrusBoardPairClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sarrus_board_pair_init(SarrusBoardPair *self) {
}
