#include "record/problem-list.h"

#include "record/question.h"

#define PROPERTY_SHEET_TITLE "EV"
#define PROPERTY_INSTRUCTIONS "XI"

static void posed_problem_free(gpointer data) {
  PosedProblem *problem = data;
  line_free(problem->line);
  g_free(problem->wording);
  g_free(problem);
}

ProblemList *problem_list_new(void) {
  ProblemList *list = g_new(ProblemList, 1);
  *list =
      (ProblemList){g_strdup(""), g_strdup(""), g_ptr_array_new_with_free_func(posed_problem_free)};
  return list;
}

static void fill_if_empty(char **field, const char *text) {
  if (**field)
    return;
  g_free(*field);
  *field = g_strdup(text);
}

ProblemList *problem_list_copy(const ProblemList *list) {
  ProblemList *copy = problem_list_new();
  fill_if_empty(&copy->title, list->title);
  fill_if_empty(&copy->instructions, list->instructions);
  for (guint i = 0; i < list->problems->len; i++) {
    const PosedProblem *problem = list->problems->pdata[i];
    problem_list_add(copy, problem->line, problem->wording);
  }
  return copy;
}

void problem_list_free(ProblemList *list) {
  g_ptr_array_unref(list->problems);
  g_free(list->title);
  g_free(list->instructions);
  g_free(list);
}

void problem_list_add(ProblemList *list, const Line *line, const char *wording) {
  PosedProblem *problem = g_new(PosedProblem, 1);
  *problem = (PosedProblem){line_copy(line), g_strdup(wording)};
  g_ptr_array_add(list->problems, problem);
}

guint problem_list_add_collection(ProblemList *list, const Collection *collection, guint most) {
  guint count = 0;
  for (guint i = 0; i < collection->records->len; i++) {
    const Record *record = collection->records->pdata[i];
    for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
      if (!node_is_problem(node))
        continue;
      count++;
      fill_if_empty(&list->title, node_text(record->root, PROPERTY_SHEET_TITLE));
      fill_if_empty(&list->instructions, node_text(record->root, PROPERTY_INSTRUCTIONS));
      if (list->problems->len >= most)
        continue;
      g_autoptr(Line) line = record_line_to(record, node);
      problem_list_add(list, line, node_text(node, PROPERTY_COMMENT));
    }
  }
  return count;
}

static void set_unless_empty(Node *node, const char *id, const char *text) {
  if (*text)
    node_set_text(node, id, text);
}

Collection *problem_list_to_collection(const ProblemList *list) {
  Collection *collection = collection_new(NULL);
  for (guint i = 0; i < list->problems->len; i++) {
    const PosedProblem *problem = list->problems->pdata[i];
    Record *record = record_new_from_line(problem->line);
    Node *end = node_line_end(record->root);
    set_unless_empty(record->root, PROPERTY_SHEET_TITLE, i == 0 ? list->title : "");
    set_unless_empty(record->root, PROPERTY_INSTRUCTIONS, i == 0 ? list->instructions : "");
    node_set_text(end, PROPERTY_PROBLEM, "");
    set_unless_empty(end, PROPERTY_COMMENT, problem->wording);
    g_ptr_array_add(collection->records, record);
  }
  return collection;
}
