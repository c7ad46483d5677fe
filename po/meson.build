# `./dev translate` updates the catalogues; Meson's own update target would add locations and dates.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
