// A plugin for GCC that adds `#pragma dicedragon instantiate`. It is loaded only to precompile a
// header, and does what Clang's -fpch-instantiate-templates does.
//
// GCC puts off instantiating templates until the end of a program. Each program would then repeat
// that work for all the library's own inline functions, which is two thirds of its compile.
//
// GCC's headers for plugins are seldom installed, so its functions are declared here. A GCC in which
// they differ refuses to load this, and `recipes.py` then precompiles without it.
struct cpp_reader;
void c_register_pragma(const char *space, const char *name, void (*handler)(cpp_reader *));
void instantiate_pending_templates(int retries);

extern "C" {

int get_named_event_id(const char *name, int may_insert);
void register_callback(const char *plugin, int event, void (*callback)(void *, void *), void *data);

// GCC loads only a plugin that declares this, which the MIT licence allows.
int plugin_is_GPL_compatible;

static void instantiate(cpp_reader *) {
    instantiate_pending_templates(0);
}

static void register_pragma(void *, void *) {
    c_register_pragma("dicedragon", "instantiate", instantiate);
}

int plugin_init(void *, void *) {
    register_callback("plugin", get_named_event_id("PLUGIN_PRAGMAS", 0), register_pragma, 0);
    return 0;
}
}
