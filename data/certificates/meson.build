# The copies in the build folder are for the programs that run from there.
foreach name : ['gomoku-15-freestyle.proof', 'gomoku-unbounded-freestyle.proof']
  configure_file(input: name, output: name, copy: true,
    install_dir: datadir / meson.project_name() / 'certificates')
endforeach
