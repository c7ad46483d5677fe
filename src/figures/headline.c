#include "figures/headline.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

static gboolean has_verdict(const Headline *headline) {
  return !headline->is_void && (!headline->hidden || position_is_over(headline->position));
}

static char *verdict_of(const Headline *headline) {
  if (headline->is_void)
    return g_strdup(_("Illegal move"));
  if (!has_verdict(headline))
    return wording_mover(headline->position);
  if (headline->solving && !result_is_known(headline->result))
    return g_strdup(_("Computing…"));
  return wording_verdict(headline->position->game, headline->result);
}

static char *detail_of(const Headline *headline) {
  if (headline->is_void)
    return g_strdup(_("The board shows the last legal position"));
  if (!has_verdict(headline)) {
    char *aim = game_aim(headline->position->game, headline->position->to_move);
    return aim ? aim : g_strdup("");
  }
  if (headline->is_opening && result_is_known(headline->result) && !headline->zugzwang &&
      !position_is_over(headline->position)) {
    g_autofree char *mover = wording_mover(headline->position);
    return g_strjoin(" · ", _("If nobody makes a mistake"), mover, NULL);
  }
  return headline->zugzwang ? g_strdup(wording_zugzwang(headline->position))
                            : wording_turn(headline->position);
}

char *headline_text(const Headline *headline) {
  g_autofree char *verdict = verdict_of(headline);
  g_autofree char *detail = detail_of(headline);
  return g_strdup_printf("%s\n%s", verdict, detail);
}

Scene *headline_scene(const Headline *headline, double width, double height) {
  Scene *scene = scene_new(TYPEFACE_SANS);
  scene->frame = (Rect){0, 0, width, height};
  g_autofree char *verdict = verdict_of(headline);
  Ink ink = result_is_known(headline->result) ? INK_TEXT : INK_MUTED;
  if (!has_verdict(headline))
    ink = headline->is_void ? INK_MUTED : player_ink(headline->position->to_move);
  TextStyle style = {0.36 * height, ink, WEIGHT_BOLD, ALIGN_CENTRE, .room = width};
  Point centre = {width / 2, 0.27 * height};
  if (has_verdict(headline))
    draw_verdict_line(scene, centre, style, verdict, headline->result.winner, headline->solving);
  else
    scene_text(scene, centre, style, verdict);

  g_autofree char *detail = detail_of(headline);
  style =
      (TextStyle){MAX(0.19 * height, 12.5), headline->zugzwang ? INK_TEXT : INK_MUTED,
                  headline->zugzwang ? WEIGHT_MEDIUM : WEIGHT_REGULAR, ALIGN_CENTRE, .room = width};
  /* A little shrinking is better than a second line, and two lines are all that fit. */
  double needed = text_width(scene->face, style, detail);
  g_auto(GStrv) lines =
      text_wrap(scene->face, style, detail, needed < 1.08 * width ? 2 * width : 0.62 * needed);
  for (int i = 0; lines[i]; i++)
    scene_text(scene, (Point){width / 2, (lines[1] ? 0.63 : 0.7) * height + 1.2 * i * style.size},
               style, lines[i]);
  return scene;
}
