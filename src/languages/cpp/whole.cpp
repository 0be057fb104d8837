// Runs a whole program's `main` on a stack of 256 MB. The linker's `--wrap=main` leads here.

#include <pthread.h>
#include <stdlib.h>

extern "C" int __real_main(int count, char **arguments);

static void *run(void *arguments) { exit(__real_main(1, static_cast<char **>(arguments))); }

extern "C" int __wrap_main(int, char **arguments) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 20);
    pthread_t thread;
    return pthread_create(&thread, &attributes, run, arguments) || pthread_join(thread, nullptr);
}
