#include "games/gomoku/check/certificate.h"

#include <gio/gio.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

enum { MOST_BOARD = 26, MOST_OFFSET = 2 * CERTIFICATE_A1 };

typedef struct {
  Certificate *certificate;
  const guint8 *at, *end;
  gboolean is_bad; /* from then on `at` stays, and every number is the least allowed */
} Reader;

static guint read_number(Reader *reader, guint least, guint most) {
  guint64 number = 0;
  for (int i = 0; i < 5 && !reader->is_bad && i < reader->end - reader->at; i++) {
    number |= (guint64)(reader->at[i] & 0x7f) << (7 * i);
    if (reader->at[i] & 0x80)
      continue;
    if (number < least || number > most)
      break;
    reader->at += i + 1;
    return (guint)number;
  }
  reader->is_bad = TRUE;
  return least;
}

static Site read_site(Reader *reader) {
  guint side = (guint)reader->certificate->side, cell = read_number(reader, 0, side * side - 1);
  return (Site){(guint8)(cell % side), (guint8)(cell / side)};
}

static guint32 read_lemma(Reader *reader, int depth);

static Reply read_reply(Reader *reader, int depth, gboolean is_usual) {
  const Certificate *certificate = reader->certificate;
  Reply reply = {.move = read_site(reader)};
  reply.lemma = read_lemma(reader, depth + 1);
  reply.first = certificate->defences->len;
  if (!is_usual)
    reply.count = (guint16)read_number(reader, 1, (guint)(certificate->side * certificate->side));
  for (guint i = 0; i < reply.count && !reader->is_bad; i++) {
    Site defence = read_site(reader);
    g_array_append_val(certificate->defences, defence);
  }
  return reply;
}

static void read_replies(Reader *reader, int depth, Claim *lemma) {
  const Certificate *certificate = reader->certificate;
  lemma->count = read_number(reader, 1, (guint)(certificate->side * certificate->side));
  g_autofree Reply *replies = g_new0(Reply, lemma->count);
  for (guint i = 0; i < lemma->count && !reader->is_bad; i++)
    replies[i] = read_reply(reader, depth, i == 0);
  lemma->first = certificate->replies->len;
  g_array_append_vals(certificate->replies, replies, lemma->count);
}

static guint32 read_lemma(Reader *reader, int depth) {
  const Certificate *certificate = reader->certificate;
  reader->is_bad |= depth > CERTIFICATE_MOST_DEPTH;
  guint code = read_number(reader, 0, CLAIM_KINDS - 1 + certificate->lemmas->len);
  if (code >= CLAIM_KINDS)
    return code - CLAIM_KINDS;
  Claim lemma = {(guint8)code};
  if (code == CLAIM_FIVE) {
    lemma.middle = read_site(reader);
    lemma.turn = (guint8)read_number(reader, 0, 3);
  } else if (code == CLAIM_MIRROR) {
    lemma.turn = (guint8)read_number(reader, 1, 7);
    Reply model = {read_lemma(reader, depth + 1)};
    lemma.count = 1;
    lemma.first = certificate->replies->len;
    g_array_append_val(certificate->replies, model);
  } else {
    if (code == CLAIM_OPENING) {
      /* It is the root of the empty unbounded board in freestyle, and nothing else. */
      reader->is_bad |= depth || certificate->size || certificate->is_exact ||
                        certificate->stones->len || certificate->winner != certificate->to_move;
      lemma.middle = read_site(reader);
      lemma.turn = (guint8)read_number(reader, 0, CERTIFICATE_MOST_SIDE);
    }
    read_replies(reader, depth, &lemma);
  }
  g_array_append_val(certificate->lemmas, lemma);
  return certificate->lemmas->len - 1;
}

static int read_coordinate(Reader *reader) {
  int size = reader->certificate->size;
  return (int)read_number(reader, size ? CERTIFICATE_A1 : 0,
                          size ? CERTIFICATE_A1 + (guint)size - 1 : MOST_OFFSET) -
         CERTIFICATE_A1;
}

static void read_start(Reader *reader) {
  Certificate *certificate = reader->certificate;
  certificate->side = certificate->size = (int)read_number(reader, 0, MOST_BOARD);
  certificate->is_exact = (gboolean)read_number(reader, 0, 1);
  certificate->winner = (int)read_number(reader, 0, 1);
  certificate->to_move = (int)read_number(reader, 0, 1);
  if (!certificate->size) {
    certificate->side = (int)read_number(reader, 1, CERTIFICATE_MOST_SIDE);
    certificate->left = read_coordinate(reader);
    certificate->bottom = read_coordinate(reader);
  }
  for (guint count = read_number(reader, 0, CERTIFICATE_MOST_STONES); count > 0; count--) {
    StartStone stone = {.player = (int)read_number(reader, 0, 1)};
    stone.x = read_coordinate(reader) - certificate->left;
    stone.y = read_coordinate(reader) - certificate->bottom;
    g_array_append_val(certificate->stones, stone);
  }
}

static gboolean unpack(GBytes *file, GByteArray *plain, GError **error) {
  g_autoptr(GConverter) gzip = G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  gsize left = 0;
  const guint8 *packed = g_bytes_get_data(file, &left);
  GConverterResult result = G_CONVERTER_CONVERTED;
  while (result == G_CONVERTER_CONVERTED && left && plain->len <= CERTIFICATE_MOST_MIB << 20) {
    guint8 piece[1 << 14];
    gsize taken = 0, given = 0;
    result = g_converter_convert(gzip, packed, left, piece, sizeof piece, G_CONVERTER_NO_FLAGS,
                                 &taken, &given, NULL);
    g_byte_array_append(plain, piece, (guint)given);
    packed += taken;
    left -= taken;
  }
  if (plain->len > CERTIFICATE_MOST_MIB << 20)
    return fail(error, SARRUS_ERROR_LIMIT, _("Unpacked, it is larger than the limit of %d MiB."),
                CERTIFICATE_MOST_MIB);
  gboolean is_gzip =
      g_bytes_get_size(file) > 2 && memcmp(g_bytes_get_data(file, NULL), "\x1f\x8b", 2) == 0;
  if (is_gzip && (result != G_CONVERTER_FINISHED || left))
    return fail(error, SARRUS_ERROR_FILE, _("It is cut short or damaged."));
  return (plain->len >= strlen(CERTIFICATE_MAGIC) &&
          memcmp(plain->data, CERTIFICATE_MAGIC, strlen(CERTIFICATE_MAGIC)) == 0) ||
         fail(error, SARRUS_ERROR_FILE, _("It is not a certificate that this version can read."));
}

Certificate *certificate_read(GBytes *file, GError **error) {
  g_autoptr(GByteArray) plain = g_byte_array_new();
  if (!unpack(file, plain, error))
    return NULL;
  g_autoptr(Certificate) certificate = g_new0(Certificate, 1);
  certificate->stones = g_array_new(FALSE, FALSE, sizeof(StartStone));
  certificate->lemmas = g_array_new(FALSE, FALSE, sizeof(Claim));
  certificate->replies = g_array_new(FALSE, FALSE, sizeof(Reply));
  certificate->defences = g_array_new(FALSE, FALSE, sizeof(Site));
  Reader reader = {certificate, plain->data + strlen(CERTIFICATE_MAGIC), plain->data + plain->len};
  read_start(&reader);
  if (certificate->winner == certificate->to_move)
    certificate->root.move = read_site(&reader);
  certificate->root.lemma = read_lemma(&reader, 0);
  if (!reader.is_bad && reader.at == reader.end)
    return g_steal_pointer(&certificate);
  fail(error, SARRUS_ERROR_FILE, _("It is damaged at byte %u of its unpacked contents."),
       (guint)(reader.at - plain->data));
  return NULL;
}

void certificate_free(Certificate *certificate) {
  g_array_unref(certificate->stones);
  g_array_unref(certificate->lemmas);
  g_array_unref(certificate->replies);
  g_array_unref(certificate->defences);
  g_free(certificate);
}
