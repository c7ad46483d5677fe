/* Several sheets from one seed, which share no problem and are alike in difficulty. */
#include "analysis/problems/problem-set.h"

enum { MOST_ATTEMPTS = 8 };

static GPtrArray *sheet_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)problem_free);
}

/* Deals to and fro, so that no sheet always gets the easier problem. Those left over are the
 * easiest. */
static void deal(GPtrArray *pack, GPtrArray *sheets) {
  g_ptr_array_remove_range(pack, 0, pack->len % sheets->len);
  for (guint i = 0; pack->len > 0; i++) {
    guint seat = i / sheets->len % 2 ? sheets->len - 1 - i % sheets->len : i % sheets->len;
    g_ptr_array_add(sheets->pdata[seat], g_ptr_array_steal_index(pack, 0));
  }
}

/* Takes `sheet`, and returns it without what is among `used`. */
static GPtrArray *keep_fresh(GPtrArray *sheet, const GPtrArray *used) {
  for (guint i = sheet->len; i-- > 0;)
    if (problems_hold_twin(used, sheet->pdata[i]))
      g_ptr_array_remove_index(sheet, i);
  return sheet;
}

/* A set in words has numbers of its own, and one statement of the rules, so sets are not mixed.
 * The last attempt asks for so many that it outlasts those that are used. */
static GPtrArray *draw_fresh(const Setter *setter, Difficulty difficulty, guint count, GRand *dice,
                             const GPtrArray *used) {
  GPtrArray *best = sheet_new();
  for (int attempt = 1;
       attempt <= MOST_ATTEMPTS && best->len < count && !monitor_stopped(setter->monitor);
       attempt++) {
    gboolean are_all = FALSE;
    guint asked = attempt == MOST_ATTEMPTS ? count + used->len : count;
    g_autoptr(GPtrArray) sheet =
        keep_fresh(problems_draw(setter, difficulty, asked, g_rand_int(dice), &are_all), used);
    if (sheet->len > best->len) {
      g_ptr_array_unref(best);
      best = g_steal_pointer(&sheet);
    }
  }
  g_ptr_array_set_size(best, (gint)MIN(best->len, count));
  return best;
}

/* Returns how many it found. */
static guint pose_each(const Setter *setter, Difficulty difficulty, guint count, guint32 seed,
                       GPtrArray *sheets) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  g_autoptr(GPtrArray) used = g_ptr_array_new();
  guint least = count;
  for (guint i = 0; i < sheets->len; i++) {
    GPtrArray *sheet = draw_fresh(setter, difficulty, count, dice, used);
    g_ptr_array_extend(used, sheet, NULL, NULL);
    least = MIN(least, sheet->len);
    g_ptr_array_extend_and_steal(sheets->pdata[i], sheet);
  }
  for (guint i = 0; i < sheets->len; i++)
    g_ptr_array_set_size(sheets->pdata[i], (gint)least);
  return used->len;
}

GPtrArray *problems_draw_variants(const Setter *setter, Difficulty difficulty, guint count,
                                  guint variants, guint32 seed, guint *found, gboolean *are_all) {
  GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < variants; i++)
    g_ptr_array_add(sheets, sheet_new());
  g_autoptr(GPtrArray) pack = problems_draw(setter, difficulty, count * variants, seed, are_all);
  *found = pack->len;
  if (variants > 1 && pack->len > 0 && ((Problem *)pack->pdata[0])->task == TASK_STATED)
    *found = pose_each(setter, difficulty, count, seed, sheets);
  else
    deal(pack, sheets);
  return sheets;
}
