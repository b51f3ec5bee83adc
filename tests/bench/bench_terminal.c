/* The game on a pseudo-terminal, beside floor.c. Needs Linux's /proc. Usage: GAME FLOOR */
#include "console.h"
#include "text.h"
#include "timer.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STARTS = 41, KEYS = 200, THOUGHTS = 21, QUIET_MS = 5 };

static struct console console;

struct samples {
    size_t count;
    double at[KEYS];
};

static void add(struct samples *samples, double value)
{
    size_t place = samples->count++;
    for (; place > 0 && samples->at[place - 1] > value; place--) {
        samples->at[place] = samples->at[place - 1];
    }
    samples->at[place] = value;
}

static double median(const struct samples *samples)
{
    return samples->at[samples->count / 2];
}

static double worst(const struct samples *samples)
{
    return samples->at[samples->count - 1];
}

static double ms_since(double start)
{
    return (timer_now() - start) * 1000;
}

static void wait_for(const char *text)
{
    if (!console_wait_for(&console, text, true)) {
        fprintf(stderr, "never saw '%s':\n%s", text, console_screen(&console));
        exit(EXIT_FAILURE);
    }
}

static void drain(void)
{
    while (console_read(&console, QUIET_MS)) {
    }
}

static double status_field(const char *name)
{
    FILE *status = fopen(text_format("/proc/%d/status", (int)console.pid).at, "r");
    char line[256];
    double value = 0;
    while (status != NULL && fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, name, strlen(name)) == 0) {
            value = strtod(line + strlen(name), NULL);
        }
    }
    if (status != NULL) {
        fclose(status);
    }
    return value;
}

/* Milliseconds to the first frame. The shell that starts it is not timed. */
static double launch(const char *command)
{
    console_stop(&console);
    const struct text gated = text_format("echo go; read -r _; exec %s", command);
    console_start(&console, (struct launch){gated.at, 80, 24});
    wait_for("go");
    const double start = timer_now();
    console_send(&console, "\n");
    wait_for("Esc quit");
    return ms_since(start);
}

/* Milliseconds until the key's output starts to arrive. */
static double press(const char *key)
{
    drain();
    const double start = timer_now();
    console_send(&console, key);
    poll(&(struct pollfd){.fd = console.master, .events = POLLIN}, 1, -1);
    return ms_since(start);
}

static double ms_until(const char *key, const char *text)
{
    const double start = timer_now();
    console_send(&console, key);
    wait_for(text);
    return ms_since(start);
}

static double ms_to_escape(void)
{
    const double start = timer_now();
    console_send(&console, "\033");
    console_wait_for_end(&console);
    return ms_since(start);
}

static void measure_basics(const char *name, const char *command)
{
    struct samples starts = {0};
    for (int i = 0; i < STARTS; i++) {
        add(&starts, launch(command));
    }
    struct samples keys = {0};
    struct samples bytes = {0};
    for (int i = 0; i < KEYS; i++) {
        drain();
        const size_t before = console.bytes_read;
        add(&keys, press(i % 2 == 0 ? "\033OC" : "\033OD"));
        drain();
        add(&bytes, (double)(console.bytes_read - before));
    }
    const double switches = status_field("voluntary_ctxt_switches:");
    console_read(&console, 2000);
    const double wake_ups = status_field("voluntary_ctxt_switches:") - switches;
    const double memory = status_field("VmHWM:") / 1024;
    printf("| %s | %.2f | %.2f | %.0f | %.2f | %.0f | %.0f |\n", name, median(&starts),
           median(&keys), worst(&bytes), memory, wake_ups, ms_to_escape());
}

static void print_samples(const char *name, const struct samples *samples)
{
    printf("| %s | %.1f | %.1f |\n", name, median(samples), worst(samples));
}

static void measure_thinking(const char *game)
{
    struct samples reply = {0};
    struct samples cursor = {0};
    struct samples undo = {0};
    struct samples overrun = {0};
    struct samples escape = {0};
    struct samples gone = {0};
    for (int i = 0; i < THOUGHTS; i++) {
        launch(text_format("%s --first --level expert", game).at);
        add(&reply, ms_until("1", "Computer plays"));
        launch(text_format("%s --first --level expert --board 20 --think 0.3", game).at);
        ms_until("\r", "thinking");
        add(&cursor, press("\033OC"));
        add(&undo, ms_until("u", "Your turn"));
        add(&overrun, ms_until("\r", "Computer plays") - 300);
        ms_until("\033OB\033OB\033OB\033OB\r", "thinking");
        add(&escape, ms_to_escape());

        launch(text_format("sh -c \"trap '' HUP; exec %s --first\"", game).at);
        const double start = timer_now();
        console_hang_up(&console);
        console_wait_for_end(&console);
        add(&gone, ms_since(start));
    }
    puts("\n| Wait | Median, ms | Worst, ms |\n|---|---|---|");
    print_samples("A mark and the expert's reply on 3×3", &reply);
    print_samples("A cursor key while it thinks on 20×20", &cursor);
    print_samples("Undo while it thinks", &undo);
    print_samples("ESC to exit while it thinks", &escape);
    print_samples("Key to reply, beyond `--think`", &overrun);
    print_samples("Hang-up to exit, with SIGHUP ignored", &gone);

    launch(text_format("%s --first --level expert --board 9 --think 15", game).at);
    ms_until("\r", "Computer plays");
    printf("\nPeak memory after 15 s of thought on 9×9: %.0f MB\n", status_field("VmHWM:") / 1024);
    console_stop(&console);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench_terminal GAME FLOOR\n", stderr);
        return EXIT_FAILURE;
    }
    puts("| | First frame, ms | Key to output, ms | Bytes per cursor move | Peak memory, MB "
         "| Idle wake-ups | ESC to exit, ms |\n|---|---|---|---|---|---|---|");
    measure_basics("Floor", argv[2]);
    measure_basics("tictactoe", text_format("%s --first", argv[1]).at);
    measure_basics("15×15", text_format("%s --first --board 15", argv[1]).at);
    measure_basics("Ultimate", text_format("%s --first --rules ultimate", argv[1]).at);
    measure_thinking(argv[1]);
    return EXIT_SUCCESS;
}
