# The copies in the build folder are for the programs that run from there.
foreach game : ['15-exact', '15-freestyle', 'unbounded-freestyle']
  import('fs').copyfile('gomoku-' + game + '.proof', install: true,
    install_dir: datadir / meson.project_name() / 'certificates')
endforeach
