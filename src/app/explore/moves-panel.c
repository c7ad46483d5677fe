#include "app/explore/moves-panel.h"

#include "analysis/wording.h"
#include "app/explore/advice-bar.h"
#include "app/widgets/resources.h"
#include "app/widgets/scene-view.h"
#include "export/entry.h"
#include "figures/move-table.h"

enum { ROOMY_LIST_HEIGHT = 170 };

struct _SarrusMovesPanel {
  AdwBin parent_instance;
  GtkLabel *tally;
  GtkWidget *pages, *column;
  SarrusSceneView *overview, *head, *list;
  SarrusAdviceBar *advice;

  SarrusSession *session;
  Solution *ranked; /* the one that the rows belong to */
  GArray *rows;     /* RankedMove */
  RankOrder order;
  gboolean reversed;
};

G_DEFINE_FINAL_TYPE(SarrusMovesPanel, sarrus_moves_panel, ADW_TYPE_BIN)

static Scene *build_overview(gpointer data, Rect view) {
  SarrusMovesPanel *self = data;
  Board board = sarrus_session_get_board(self->session);
  return board_overview_scene(board.line->game->entry->figure, &board, MAX(view.width, 100));
}

static Scene *build_head(gpointer data, Rect view) {
  SarrusMovesPanel *self = data;
  Board board = sarrus_session_get_board(self->session);
  return move_table_head_scene(&(MoveTable){&board, self->rows, self->order, self->reversed},
                               view.width);
}

static Scene *build_list(gpointer data, Rect view) {
  SarrusMovesPanel *self = data;
  Board board = sarrus_session_get_board(self->session);
  const Game *game = board.line->game;
  MoveTable table = {&board, self->rows, self->order,
                     .folds = board_pans(game->entry->figure, game)};
  return board.solution ? move_table_scene(&table, view) : NULL;
}

static void activate_move(gpointer data, const Target *target) {
  sarrus_session_activate(SARRUS_MOVES_PANEL(data)->session, target);
}

static void point_at_move(gpointer data, const Target *target) {
  sarrus_session_point(SARRUS_MOVES_PANEL(data)->session, target);
}

/* A line may break only between the counts. */
static void show_tally(SarrusMovesPanel *self, const Solution *solution) {
  g_autofree char *words = wording_tally(solution);
  g_autoptr(GString) tally = g_string_new(words);
  g_string_replace(tally, " ", "\u00a0", 0);
  g_string_replace(tally, "·\u00a0", "· ", 0);
  gtk_label_set_label(self->tally, tally->str);
}

static void on_change(SarrusMovesPanel *self, SessionChange change) {
  Board board = sarrus_session_get_board(self->session);
  const Solution *solution = board.solution;
  gtk_widget_set_visible(GTK_WIDGET(self), solution != NULL);
  if (solution && (solution != self->ranked || change >= SESSION_POSITION)) {
    g_clear_pointer(&self->ranked, solution_unref);
    self->ranked = solution_ref(solution);
    g_clear_pointer(&self->rows, g_array_unref);
    self->rows = rank_moves(solution, self->order, self->reversed);
    if (self->order != RANK_BY_MOVE)
      move_table_gather(self->rows, board.line->game->entry->figure, &board);
    show_tally(self, solution);
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages),
                                     position_is_over(solution->position) ? "over" : "moves");
    sarrus_scene_view_refresh(self->head);
  }
  if (change >= SESSION_POSITION)
    sarrus_scene_view_reveal(self->list, (Rect){0, 0, 1, 1});
  sarrus_scene_view_refresh(self->overview);
  sarrus_scene_view_refresh(self->list);
}

static void sort_by(gpointer data, const Target *target) {
  SarrusMovesPanel *self = data;
  self->reversed = self->order == (RankOrder)target->item && !self->reversed;
  self->order = (RankOrder)target->item;
  on_change(self, SESSION_POSITION);
}

void sarrus_moves_panel_set_session(SarrusMovesPanel *self, SarrusSession *session) {
  static const SceneSource overview = {SCENE_FLOW, build_overview, activate_move, point_at_move};
  static const SceneSource head = {SCENE_FLOW, build_head, sort_by};
  static const SceneSource list = {SCENE_SCROLL, build_list, activate_move, point_at_move};
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  sarrus_scene_view_set_source(self->overview, &overview, self);
  sarrus_scene_view_set_source(self->head, &head, self);
  sarrus_scene_view_set_source(self->list, &list, self);
  sarrus_advice_bar_set_session(self->advice, session);
}

/* The column is the overview above the table. Only the table claims room. */
static void measure_column(GtkWidget *column, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline) {
  gtk_widget_measure(gtk_widget_get_last_child(column), orientation, -1, minimum, natural, NULL,
                     NULL);
}

static void allocate_column(GtkWidget *column, int width, int height, int baseline) {
  GtkWidget *overview = gtk_widget_get_first_child(column);
  GtkWidget *table = gtk_widget_get_last_child(column);
  int taken = 0, least = 0;
  gtk_widget_measure(overview, GTK_ORIENTATION_VERTICAL, width, &taken, NULL, NULL, NULL);
  gtk_widget_measure(table, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gboolean fits = height - taken >= MAX(least, ROOMY_LIST_HEIGHT);
  gtk_widget_set_child_visible(overview, fits);
  if (fits)
    gtk_widget_size_allocate(overview, &(GtkAllocation){0, 0, width, taken}, -1);
  else
    taken = 0;
  gtk_widget_size_allocate(table, &(GtkAllocation){0, taken, width, height - taken}, -1);
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_MOVES_PANEL(object)->ranked, solution_unref);
  g_clear_pointer(&SARRUS_MOVES_PANEL(object)->rows, g_array_unref);
  G_OBJECT_CLASS(sarrus_moves_panel_parent_class)->finalize(object);
}

static void sarrus_moves_panel_class_init(SarrusMovesPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(SARRUS_TYPE_SCENE_VIEW);
  g_type_ensure(SARRUS_TYPE_ADVICE_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("moves-panel"));
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, tally);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, pages);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, column);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, overview);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, head);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, list);
  gtk_widget_class_bind_template_child(widget_class, SarrusMovesPanel, advice);
}

static void sarrus_moves_panel_init(SarrusMovesPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(self->column,
                                gtk_custom_layout_new(NULL, measure_column, allocate_column));
}
