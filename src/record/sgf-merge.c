#include "record/sgf-merge.h"

#include <string.h>

#include "base/i18n.h"
#include "record/sgf-value.h"

/* What a value takes up in its node, so that no other can: a cell, the opinion of the move, or the
 * one value of its property. NULL if it only may not be repeated. */
static char *place_taken(const char *id, const char *value) {
  if (sgf_id_is_among(id, "CR SQ TR MA"))
    return g_strconcat("mark ", value, NULL);
  if (sgf_id_is_among(id, "SL XH"))
    return g_strconcat("ground ", value, NULL);
  if (g_str_equal(id, "LB"))
    return g_strdup_printf("label %.*s", (int)strcspn(value, ":"), value);
  if (sgf_id_is_among(id, "TE BM IT DO"))
    return g_strdup("opinion");
  if (sgf_id_is_among(id, "GB GW DM UC"))
    return g_strdup("judgement");
  return sgf_id_is_among(id, "BL WL OB OW MN KO HO V FG PM ST TM HA KM DT RE RU PL") ? g_strdup(id)
                                                                                     : NULL;
}

/* NULL for a property that may have several values. */
static const char *separator_of(const char *id) {
  if (sgf_id_is_among(id, "C GC"))
    return "\n\n";
  return sgf_id_is_among(id, "N GN PB PW AN BR BT CP EV ON OT PC RO SO US WR WT") ? "; " : NULL;
}

typedef struct {
  GHashTable *values; /* by name: a GPtrArray of those that stay */
  GHashTable *seen, *taken;
  const char *clash; /* a property that lost a value */
} Merger;

static void gather(Merger *merger, const Property *property) {
  const char *id = property->id;
  GPtrArray *kept = g_hash_table_lookup(merger->values, id);

  gboolean is_first = !kept;
  if (is_first)
    g_hash_table_insert(merger->values, property->id,
                        kept = g_ptr_array_new_null_terminated(1, NULL, TRUE));
  for (char **value = property->values; *value; value++) {
    char *place = place_taken(id, *value);
    gboolean is_new = g_hash_table_add(merger->seen, g_strconcat(id, "[", *value, NULL));
    /* An unknown property, or a set-up without a value, is kept as it is written. */
    gboolean may_repeat = (is_first && !place && !separator_of(id)) || sgf_id_is_among(id, "AB AW");
    if (place && !g_hash_table_add(merger->taken, place))
      merger->clash = is_new ? id : merger->clash;
    else if (is_new || may_repeat)
      g_ptr_array_add(kept, *value);
  }
}

static GStrv join(const char *id, const GPtrArray *kept) {
  const char *separator = separator_of(id);
  if (!separator)
    return g_strdupv((GStrv)kept->pdata);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < kept->len; i++) {
    const char *value = kept->pdata[i];
    g_string_append(g_string_append(text, text->len && *value ? separator : ""), value);
  }
  GStrv values = g_new0(char *, 2);
  values[0] = g_string_free(text, FALSE);
  return values;
}

static gboolean is_lone_value(const GArray *properties) {
  return properties->len == 1 && !g_array_index(properties, Property, 0).values[1];
}

void sgf_merge_properties(Node *node, Collection *notes) {
  GArray *properties = node->properties;
  if (!properties || is_lone_value(properties))
    return;
  g_autoptr(GHashTable) values =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Merger merger = {values, seen, taken};
  guint count = properties->len;
  for (guint i = 0; i < count; i++)
    gather(&merger, &g_array_index(properties, Property, i));
  notes->damaged |= merger.clash != NULL;
  if (merger.clash)
    collection_warn(notes, 0,
                    _("At move %u, a value of %s contradicts an earlier one, and was left out."),
                    node->depth, merger.clash);
  for (guint i = 0; i < count; i++) {
    const char *id = g_array_index(properties, Property, i).id;
    const GPtrArray *kept = g_hash_table_lookup(values, id);
    if (kept && kept->len) {
      Property merged = {g_strdup(id), join(id, kept)};
      g_array_append_val(properties, merged);
    }
    g_hash_table_remove(values, id);
  }
  g_array_remove_range(properties, 0, count);
}
