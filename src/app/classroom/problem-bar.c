#include "app/classroom/problem-bar.h"

#include "app/classroom/problem.h"
#include "app/widgets/resources.h"

struct _SarrusProblemBar {
  AdwBin parent_instance;
  GtkWidget *remark, *hint, *retry, *answer;
  SarrusProblem *problem;
};

G_DEFINE_FINAL_TYPE(SarrusProblemBar, sarrus_problem_bar, ADW_TYPE_BIN)

static void update(SarrusProblemBar *self) {
  ProblemPhase phase = sarrus_problem_get_phase(self->problem);
  const char *tone = phase == PROBLEM_RIGHT ? "success" : phase == PROBLEM_WRONG ? "error" : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self), phase != PROBLEM_NONE);
  gtk_label_set_text(GTK_LABEL(self->remark), sarrus_problem_get_remark(self->problem));
  gtk_widget_set_css_classes(self->remark, (const char *[]){"heading", tone, NULL});
  gtk_widget_set_visible(self->answer, g_action_group_get_action_enabled(
                                           sarrus_problem_get_actions(self->problem), "answer"));
  gtk_widget_set_visible(self->hint, phase == PROBLEM_POSED);
  gtk_widget_set_visible(self->retry, phase != PROBLEM_POSED);
}

void sarrus_problem_bar_set_session(SarrusProblemBar *self, SarrusSession *session) {
  self->problem = sarrus_problem_of(session);
  g_signal_connect_object(self->problem, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}

void sarrus_problem_bar_keep_buttons_only(SarrusProblemBar *self) {
  gtk_widget_set_visible(self->remark, FALSE);
}

static void sarrus_problem_bar_class_init(SarrusProblemBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("problem-bar"));
  gtk_widget_class_bind_template_child(widget_class, SarrusProblemBar, remark);
  gtk_widget_class_bind_template_child(widget_class, SarrusProblemBar, hint);
  gtk_widget_class_bind_template_child(widget_class, SarrusProblemBar, retry);
  gtk_widget_class_bind_template_child(widget_class, SarrusProblemBar, answer);
}

static void sarrus_problem_bar_init(SarrusProblemBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
