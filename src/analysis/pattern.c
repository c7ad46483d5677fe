#include "analysis/pattern.h"

#include "base/i18n.h"

/* A short map suggests false laws: up to 12, Grundy's game seems to have the period 3. So a strip,
 * a table and a block are labelled at least this far along each side. */
enum { LEAST_STRIP = 1024, LEAST_TABLE = 32, LEAST_BLOCK = 8 };
enum { MOST_STARTS = 1 << 21, LEAST_REPEATS = 4, MOST_DIVISOR = 12, MOST_LISTED = 12 };

/* In `winners`, beside the values of Winner. */
enum { FINISHED = -1 };

typedef struct {
  MapRange ranges[MAP_MOST_RANGES];
  guint range_count;
  guint axes[MAP_MOST_RANGES], axis_count; /* the ranges of more than one value */
  guint count;
  gint32 *winners, *grundy;
  gboolean has_unknown, stands_apart;
  MapGrounds grounds;
} Survey;

static const MapRange *axis_of(const Survey *survey, guint axis) {
  return &survey->ranges[survey->axes[axis]];
}

static void keep_labels(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  Survey *survey = data;
  for (guint i = 0; i < count; i++) {
    survey->winners[first + i] = labels[i].is_over ? FINISHED : labels[i].winner;
    survey->grundy[first + i] = labels[i].grundy;
    survey->has_unknown |= labels[i].winner == WINNER_UNKNOWN;
  }
}

static gboolean plan_survey(Survey *survey, const MapRange *ranges, guint count) {
  guint64 starts = 0;
  if (!map_count_starts(ranges, count, &starts, NULL))
    return FALSE;
  survey->range_count = count;
  for (guint i = 0; i < count; i++) {
    survey->ranges[i] = ranges[i];
    if (ranges[i].from < -G_MAXINT32 || ranges[i].to > G_MAXINT32)
      return FALSE;
    if (ranges[i].from < ranges[i].to)
      survey->axes[survey->axis_count++] = i;
  }
  gint64 least = survey->axis_count == 1   ? LEAST_STRIP
                 : survey->axis_count == 2 ? LEAST_TABLE
                                           : LEAST_BLOCK;
  /* Larger boards would be out of reach. */
  for (guint i = 0; i < survey->axis_count && !survey->stands_apart; i++) {
    MapRange *range = &survey->ranges[survey->axes[i]];
    range->to = MAX(range->to, range->from + least - 1);
  }
  if (!map_count_starts(survey->ranges, count, &starts, NULL) || starts > MOST_STARTS)
    return FALSE;
  survey->count = (guint)starts;
  return survey->axis_count > 0;
}

static gint64 remainder_of(gint64 value, gint64 divisor) {
  return (value % divisor + divisor) % divisor;
}

/* Takes both sentences. */
static Pattern *pattern_new(Pattern facts, char *law, char *reason) {
  facts.text = g_strconcat(law, " ", reason, NULL);
  g_free(law);
  g_free(reason);
  return g_memdup2(&facts, sizeof facts);
}

static char *say_seen(const Survey *survey) {
  g_autoptr(GString) ends = g_string_new(NULL);
  for (guint i = 0; i < survey->axis_count; i++)
    g_string_append_printf(ends, "%s%s = %" G_GINT64_FORMAT, i ? ", " : "",
                           axis_of(survey, i)->name, axis_of(survey, i)->to);
  return g_strdup_printf(_("This is seen up to %s, and not proved."), ends->str);
}

/* `winners` has one for each remainder. NULL unless some lose and some do not. */
static char *say_remainders(const char *subject, const gint32 *winners, gint64 period) {
  g_autoptr(GString) list = g_string_new(NULL);
  gint64 count = 0;
  for (gint64 i = 0; i < period; i++)
    if (winners[i] == WINNER_SECOND)
      g_string_append_printf(list, "%s%" G_GINT64_FORMAT, count++ ? ", " : "", i);
  if (count == 0 || count == period)
    return NULL;
  if (count > MOST_LISTED)
    return g_strdup_printf(_("Wins and losses repeat with the period %ld."), (long)period);
  if (count > 1)
    return g_strdup_printf(_("The player to move loses exactly when %s, divided by %ld, leaves one "
                             "of the remainders %s."),
                           subject, (long)period, list->str);
  if (winners[0] == WINNER_SECOND)
    return g_strdup_printf(_("The player to move loses exactly when %s is a multiple of %ld."),
                           subject, (long)period);
  return g_strdup_printf(
      _("The player to move loses exactly when %s, divided by %ld, leaves the remainder %s."),
      subject, (long)period, list->str);
}

/* The longest tail that repeats often enough, if it is at least half of the values. The borders of
 * the reversed sequence give the least period of every tail. */
static gboolean find_period(const gint32 *values, guint count, guint *length, gint64 *period) {
  g_autofree guint *borders = g_new0(guint, count + 1);
  *length = 0;
  for (guint n = 2, border = 0; n <= count; n++) {
    while (border && values[count - n] != values[count - 1 - border])
      border = borders[border];
    borders[n] = border += values[count - n] == values[count - 1 - border];
    if (n >= LEAST_REPEATS * (n - border)) {
      *length = n;
      *period = n - border;
    }
  }
  return *length > 0 && *length >= count / 2;
}

/* Whether the values from `facts.from` to `to` are enough for the argument. */
static gboolean is_enough(MapGrounds grounds, Pattern facts, gint64 to) {
  if (facts.from < 0)
    return FALSE;
  if (grounds.kind == GROUNDS_WINDOW)
    return to - facts.from + 1 >= facts.period + grounds.reach;
  return grounds.kind == GROUNDS_OCTAL && facts.kind == PATTERN_GRUNDY_PERIOD &&
         to >= 2 * (MAX(facts.from, grounds.reach + 1) + facts.period) + grounds.reach;
}

static char *say_proof(const Survey *survey, Pattern facts) {
  if (!facts.is_proved)
    return say_seen(survey);
  if (survey->grounds.kind == GROUNDS_OCTAL)
    return g_strdup(_("This is proved by Guy and Smith’s theorem: in such a game, a period that "
                      "has lasted this long lasts for ever."));
  return g_strdup_printf(_("This is proved: each label follows from the %ld before it, and such a "
                           "stretch has come round again."),
                         (long)survey->grounds.reach);
}

static char *say_period(const Survey *survey, Pattern facts) {
  const MapRange *axis = axis_of(survey, 0);
  if (facts.kind == PATTERN_GRUNDY_PERIOD)
    return g_strdup_printf(_("The Grundy values repeat with the period %ld."), (long)facts.period);
  g_autofree gint32 *winners = g_new0(gint32, (gsize)facts.period);
  for (gint64 value = facts.from; value < facts.from + facts.period; value++)
    winners[remainder_of(value, facts.period)] = survey->winners[value - axis->from];
  return say_remainders(axis->name, winners, facts.period);
}

static Pattern *try_period(const Survey *survey, PatternKind kind) {
  const MapRange *axis = axis_of(survey, 0);
  const gint32 *values = kind == PATTERN_REMAINDER ? survey->winners : survey->grundy;
  Pattern facts = {kind, 1};
  guint length = 0;
  if (!find_period(values, survey->count, &length, &facts.period))
    return NULL;
  for (guint i = survey->count - length; i < survey->count; i++)
    if (values[i] < 0)
      return NULL;
  facts.from = axis->to - length + 1;
  facts.is_proved = is_enough(survey->grounds, facts, axis->to);
  char *law = say_period(survey, facts);
  if (!law)
    return NULL;
  if (facts.from != 0) {
    g_autofree char *bare = law;
    /* Translators: a law, and then where it begins to hold, as in "n = 71". */
    law = g_strdup_printf(_("%s It holds from %s = %ld on."), bare, axis->name, (long)facts.from);
  }
  return pattern_new(facts, law, say_proof(survey, facts));
}

static Pattern *find_in_strip(Survey *survey) {
  while (survey->count > 0 && survey->winners[survey->count - 1] == FINISHED) {
    survey->count--;
    survey->ranges[survey->axes[0]].to--;
  }
  g_autoptr(Pattern) winners = try_period(survey, PATTERN_REMAINDER);
  g_autoptr(Pattern) values = try_period(survey, PATTERN_GRUNDY_PERIOD);
  if (!winners || (!winners->is_proved && values && values->is_proved))
    return g_steal_pointer(&values);
  return g_steal_pointer(&winners);
}

static gint64 nim_sum_at(const Survey *survey, guint start) {
  gint64 at[MAP_MOST_RANGES] = {0}, sum = 0;
  map_values_at(survey->ranges, survey->range_count, start, at);
  for (guint i = 0; i < survey->axis_count; i++)
    sum ^= at[survey->axes[i]];
  return sum;
}

static Pattern *try_nim_sum(const Survey *survey) {
  gint64 sum = 0;
  guint losses = 0;
  for (guint i = 0; i < survey->count; i++)
    if (survey->winners[i] == WINNER_SECOND && losses++ == 0)
      sum = nim_sum_at(survey, i);
  for (guint i = 0; i < survey->count; i++)
    if (survey->winners[i] != FINISHED &&
        (survey->winners[i] == WINNER_SECOND) != (nim_sum_at(survey, i) == sum))
      return NULL;
  if (losses < LEAST_REPEATS)
    return NULL;
  Pattern facts = {survey->axis_count == 2 && sum == 0 ? PATTERN_EQUAL : PATTERN_NIM_SUM,
                   .is_proved = survey->grounds.kind == GROUNDS_NIM};
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < survey->axis_count; i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "", axis_of(survey, i)->name);
  char *law = facts.kind == PATTERN_EQUAL
                  ? g_strdup_printf(_("The player to move loses exactly when %s = %s."),
                                    axis_of(survey, 0)->name, axis_of(survey, 1)->name)
                  : g_strdup_printf(_("The player to move loses exactly when the nim-sum xor(%s) "
                                      "is %ld."),
                                    names->str, (long)sum);
  return pattern_new(facts, law,
                     facts.is_proved ? g_strdup(_("This is proved by Bouton’s theorem on Nim."))
                                     : say_seen(survey));
}

/* Of the first number plus `sign` times the second. */
static Pattern *try_remainder(const Survey *survey, int sign, gint64 divisor) {
  gint32 winners[MOST_DIVISOR] = {0};
  guint seen[MOST_DIVISOR] = {0};
  for (guint i = 0; i < survey->count; i++) {
    gint64 at[MAP_MOST_RANGES] = {0};
    map_values_at(survey->ranges, survey->range_count, i, at);
    gint64 rest = remainder_of(at[survey->axes[0]] + sign * at[survey->axes[1]], divisor);
    if (survey->winners[i] == FINISHED)
      continue;
    if (seen[rest]++ && winners[rest] != survey->winners[i])
      return NULL;
    winners[rest] = survey->winners[i];
  }
  for (gint64 rest = 0; rest < divisor; rest++)
    if (seen[rest] < LEAST_REPEATS)
      return NULL;
  g_autofree char *subject = g_strconcat(axis_of(survey, 0)->name, sign > 0 ? " + " : " − ",
                                         axis_of(survey, 1)->name, NULL);
  char *law = say_remainders(subject, winners, divisor);
  return law ? pattern_new((Pattern){PATTERN_REMAINDER, divisor}, law, say_seen(survey)) : NULL;
}

/* Whoever wins all the starts in which this many of the two numbers are odd, else unknown. */
static Winner winner_by_parity(const Survey *survey, gint64 odd) {
  gint32 winner = WINNER_UNKNOWN;
  guint seen = 0;
  for (guint i = 0; i < survey->count; i++) {
    gint64 at[MAP_MOST_RANGES] = {0};
    map_values_at(survey->ranges, survey->range_count, i, at);
    if (survey->winners[i] == FINISHED ||
        remainder_of(at[survey->axes[0]], 2) + remainder_of(at[survey->axes[1]], 2) != odd)
      continue;
    if (seen++ && winner != survey->winners[i])
      return WINNER_UNKNOWN;
    winner = survey->winners[i];
  }
  return seen >= LEAST_REPEATS && winner != WINNER_DRAW ? (Winner)winner : WINNER_UNKNOWN;
}

static char *say_parity(const Survey *survey, gint64 odd, gboolean wins) {
  const char *across = axis_of(survey, 1)->name, *up = axis_of(survey, 0)->name;
  if (odd == 0)
    return g_strdup_printf(wins ? _("The player to move wins when %s and %s are both even.")
                                : _("The player to move loses when %s and %s are both even."),
                           across, up);
  if (odd == 1)
    return g_strdup_printf(wins ? _("The player to move wins when just one of %s and %s is even.")
                                : _("The player to move loses when just one of %s and %s is even."),
                           across, up);
  return g_strdup_printf(wins ? _("The player to move wins when %s and %s are both odd.")
                              : _("The player to move loses when %s and %s are both odd."),
                         across, up);
}

static Pattern *try_parity(const Survey *survey) {
  g_autoptr(GString) law = g_string_new(NULL);
  gboolean has_loss = FALSE;
  for (gint64 odd = 0; odd <= 2; odd++) {
    Winner winner = winner_by_parity(survey, odd);
    if (winner == WINNER_UNKNOWN)
      continue;
    has_loss |= winner == WINNER_SECOND;
    g_autofree char *sentence = say_parity(survey, odd, winner == WINNER_FIRST);
    g_string_append_printf(law, "%s%s", law->len ? " " : "", sentence);
  }
  return has_loss ? pattern_new((Pattern){PATTERN_PARITY, 2}, g_strdup(law->str), say_seen(survey))
                  : NULL;
}

static Pattern *find_in_table(const Survey *survey) {
  Pattern *pattern = try_nim_sum(survey);
  for (gint64 divisor = 2; survey->axis_count == 2 && divisor <= MOST_DIVISOR; divisor++)
    for (int sign = 1; !pattern && sign >= -1; sign -= 2)
      pattern = try_remainder(survey, sign, divisor);
  return !pattern && survey->stands_apart && survey->axis_count == 2 ? try_parity(survey) : pattern;
}

Pattern *pattern_find_on(const Lesson *map, gboolean has_grundy, EngineLimits limits,
                         Monitor *monitor) {
  Survey survey = {.stands_apart = lesson_stands_apart(map)};
  if (!plan_survey(&survey, map->ranges, map->range_count))
    return NULL;
  g_autofree gint32 *labels = g_new0(gint32, 2 * (gsize)survey.count);
  survey.winners = labels;
  survey.grundy = labels + survey.count;
  MapRequest request = {survey.ranges,          map->range_count, {QUESTION_LOSES},
                        survey.axis_count == 1, keep_labels,      &survey};
  if (map->count == survey.count && (has_grundy || !request.wants_grundy))
    keep_labels(&survey, 0, map->labels, map->count);
  else if (!map->method->sweep(map->game, &request, limits, monitor, NULL))
    return NULL;
  if (survey.has_unknown)
    return NULL;
  if (map->method->grounds)
    survey.grounds = map->method->grounds(map->game, survey.ranges, map->range_count);
  Pattern *pattern = survey.axis_count == 1 ? find_in_strip(&survey) : find_in_table(&survey);
  if (pattern && lesson_is_partisan(map)) {
    g_autofree char *law = pattern->text;
    pattern->text = g_strconcat(lesson_proviso(map), " ", law, NULL);
  }
  return pattern;
}

Pattern *pattern_find(const Game *game, const MapMethod *method, const MapRange *ranges,
                      guint count, EngineLimits limits, Monitor *monitor) {
  Lesson blank = {game, method, .ranges = ranges, .range_count = count};
  return pattern_find_on(&blank, FALSE, limits, monitor);
}

void pattern_free(Pattern *pattern) {
  g_free(pattern->text);
  g_free(pattern);
}
