#include "app/explore/board-tools.h"

#include "app/widgets/resources.h"

struct _SarrusBoardTools {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(SarrusBoardTools, sarrus_board_tools, ADW_TYPE_BIN)

static void sarrus_board_tools_class_init(SarrusBoardToolsClass *class) {
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), TEMPLATE("board-tools"));
}

static void sarrus_board_tools_init(SarrusBoardTools *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
