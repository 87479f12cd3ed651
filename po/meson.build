i18n.gettext('mazewright', preset: 'glib')
