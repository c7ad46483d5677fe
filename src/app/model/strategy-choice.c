#include "app/model/strategy-choice.h"

#include "base/error.h"
#include "base/i18n.h"
#include "export/entry.h"

struct _SarrusStrategyChoice {
  GObject parent_instance;
  SarrusSession *session;
  Game *game;
  GArray *options; /* StrategyOption */
  guint index;
  Player side;
  Handbook *handbook;
  char *handbook_title;
};

G_DEFINE_FINAL_TYPE(SarrusStrategyChoice, sarrus_strategy_choice, G_TYPE_OBJECT)

static guint changed_signal;

static void add_option(SarrusStrategyChoice *self, StrategyOption option) {
  g_array_append_val(self->options, option);
}

static void list_options(SarrusStrategyChoice *self) {
  g_array_set_size(self->options, 0);
  for (const RuleOfThumb *rule = self->game->entry->strategies; rule && rule->name; rule++)
    if (rule->applies(self->game))
      add_option(self, (StrategyOption){FOLLOW_RULE, _(rule->title), _(rule->wording), rule});
  add_option(self, (StrategyOption){FOLLOW_PERFECT, _("Perfect play"),
                                    _("Always make the best move that the computer finds.")});
  add_option(self, (StrategyOption){FOLLOW_TREE, _("My move tree"),
                                    _("Answer each position with the first move played there.")});
  if (!self->handbook)
    return;
  const char *wording = self->handbook->otherwise
                            ? _("Look the position up in the handbook. If it is not there, follow "
                                "the handbook’s rule.")
                            : _("Look the position up in the handbook.");
  const RuleOfThumb *guess =
      rule_find_completed(self->game->entry->strategies, self->handbook->otherwise);
  if (guess && self->handbook->entries->len == 0)
    wording = _(guess->wording);
  add_option(
      self, (StrategyOption){FOLLOW_HANDBOOK, self->handbook_title, wording, NULL, self->handbook});
}

static void forget_game(SarrusStrategyChoice *self) {
  g_clear_pointer(&self->game, game_unref);
  g_clear_pointer(&self->handbook, handbook_unref);
  g_clear_pointer(&self->handbook_title, g_free);
}

/* Perfect play is the first option without a rule. */
static guint default_index(SarrusStrategyChoice *self) {
  const RuleOfThumb *rule = rule_default(self->game->entry->strategies, self->game);
  guint index = 0;
  while (g_array_index(self->options, StrategyOption, index).rule != rule)
    index++;
  return index;
}

/* Every reader calls this: a panel may hear of a new game before the choice does. */
static void follow_game(SarrusStrategyChoice *self) {
  const Game *game = sarrus_session_get_record(self->session)->game;
  if (self->game && game_equal(self->game, game))
    return;
  forget_game(self);
  self->game = game_ref(game);
  self->side = PLAYER_FIRST;
  list_options(self);
  self->index = default_index(self);
  g_signal_emit(self, changed_signal, 0);
}

const StrategyOption *sarrus_strategy_choice_option(SarrusStrategyChoice *self, guint index) {
  follow_game(self);
  return index < self->options->len ? &g_array_index(self->options, StrategyOption, index) : NULL;
}

guint sarrus_strategy_choice_get_index(SarrusStrategyChoice *self) {
  follow_game(self);
  return self->index;
}

const StrategyOption *sarrus_strategy_choice_get(SarrusStrategyChoice *self) {
  guint index = sarrus_strategy_choice_get_index(self);
  return &g_array_index(self->options, StrategyOption, index);
}

const char *sarrus_strategy_choice_get_title(SarrusStrategyChoice *self) {
  return sarrus_strategy_choice_get(self)->title;
}

static void choose(SarrusStrategyChoice *self, guint index) {
  const Handbook *handbook = g_array_index(self->options, StrategyOption, index).handbook;
  self->index = index;
  if (handbook && handbook->terms.values[TERM_SIDE] != TERM_UNSTATED)
    self->side = (Player)handbook->terms.values[TERM_SIDE];
  g_signal_emit(self, changed_signal, 0);
}

void sarrus_strategy_choice_select(SarrusStrategyChoice *self, guint index) {
  if (!sarrus_strategy_choice_option(self, index) || index == self->index)
    return;
  choose(self, index);
}

gboolean sarrus_strategy_choice_set_handbook(SarrusStrategyChoice *self, const Handbook *handbook,
                                             const char *title, GError **error) {
  follow_game(self);
  if (!handbook_check_game(handbook, self->game, error))
    return FALSE;
  g_autoptr(Strategy) usable =
      strategy_new_handbook(handbook, self->game->entry->strategies, error);
  if (!usable)
    return FALSE;
  g_autoptr(Handbook) last = self->handbook;
  g_autofree char *last_title = self->handbook_title;
  const char *own_title = handbook->title ? handbook->title : _("Handbook");
  self->handbook = handbook_ref(handbook);
  self->handbook_title = g_strdup(title ? title : own_title);
  list_options(self);
  choose(self, self->options->len - 1);
  return TRUE;
}

gboolean sarrus_strategy_choice_set_guess(SarrusStrategyChoice *self, const char *condition,
                                          GError **error) {
  g_autofree char *typed = g_strconcat(STRATEGY_GUESS ": ", condition, NULL);
  g_autofree char *name = strategy_normal_name(typed);
  g_autofree char *title = g_strdup_printf(_("Guess: %s"), condition);
  g_autoptr(Handbook) handbook =
      handbook_new(sarrus_session_get_record(self->session)->start, name);
  return sarrus_strategy_choice_set_handbook(self, handbook, title, error);
}

Player sarrus_strategy_choice_get_side(SarrusStrategyChoice *self) {
  follow_game(self);
  return self->side;
}

void sarrus_strategy_choice_set_side(SarrusStrategyChoice *self, Player side) {
  if (side == sarrus_strategy_choice_get_side(self))
    return;
  self->side = side;
  g_signal_emit(self, changed_signal, 0);
}

Handbook *sarrus_strategy_choice_dup_handbook_for(SarrusStrategyChoice *self, Player side) {
  const StrategyOption *option = sarrus_strategy_choice_get(self);
  const Record *record = sarrus_session_get_record(self->session);
  if (option->kind == FOLLOW_HANDBOOK)
    return handbook_ref(option->handbook);
  if (option->kind == FOLLOW_TREE)
    return handbook_from_record(record, side);
  return handbook_new(record->start, option->rule ? option->rule->name : STRATEGY_PERFECT);
}

Handbook *sarrus_strategy_choice_dup_handbook(SarrusStrategyChoice *self) {
  return sarrus_strategy_choice_dup_handbook_for(self, sarrus_strategy_choice_get_side(self));
}

Strategy *sarrus_strategy_choice_new_strategy_for(SarrusStrategyChoice *self, Player side) {
  const StrategyOption *option = sarrus_strategy_choice_get(self);
  if (option->kind == FOLLOW_RULE)
    return strategy_new_rule(option->rule);
  if (option->kind == FOLLOW_PERFECT)
    return strategy_new_perfect();
  g_autoptr(Handbook) handbook = sarrus_strategy_choice_dup_handbook_for(self, side);
  return strategy_new_handbook(handbook, self->game->entry->strategies, NULL);
}

Strategy *sarrus_strategy_choice_new_strategy(SarrusStrategyChoice *self) {
  return sarrus_strategy_choice_new_strategy_for(self, sarrus_strategy_choice_get_side(self));
}

static void on_change(SarrusStrategyChoice *self, SessionChange change) {
  if (change >= SESSION_RECORD)
    follow_game(self);
}

SarrusStrategyChoice *sarrus_strategy_choice_of(SarrusSession *session) {
  static const char key[] = "sarrus-strategy-choice";
  SarrusStrategyChoice *self = g_object_get_data(G_OBJECT(session), key);
  if (self)
    return self;
  self = g_object_new(SARRUS_TYPE_STRATEGY_CHOICE, NULL);
  self->session = session;
  follow_game(self);
  g_object_set_data_full(G_OBJECT(session), key, self, g_object_unref);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_change), self, G_CONNECT_SWAPPED);
  return self;
}

static void finalize(GObject *object) {
  forget_game(SARRUS_STRATEGY_CHOICE(object));
  g_array_unref(SARRUS_STRATEGY_CHOICE(object)->options);
  G_OBJECT_CLASS(sarrus_strategy_choice_parent_class)->finalize(object);
}

static void sarrus_strategy_choice_class_init(SarrusStrategyChoiceClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_STRATEGY_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void sarrus_strategy_choice_init(SarrusStrategyChoice *self) {
  self->options = g_array_new(FALSE, FALSE, sizeof(StrategyOption));
}
