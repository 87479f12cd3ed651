resources = gnome.compile_resources('resources', 'resources.gresource.xml', source_dir: ['.', '../data'])
