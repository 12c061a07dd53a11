package org.goreferee.cli;

/** How a command ended, from best to worst. */
enum ExitCode {
    SOUND(0, "Every file is sound."),
    FAULTY(1, "A file is not sound, or an archive is damaged."),
    WRONG_CALL(2, "The call is wrong, or a path cannot be read or written.");

    private final int number;
    private final String meaning;

    ExitCode(int number, String meaning) {
        this.number = number;
        this.meaning = meaning;
    }

    int number() {
        return number;
    }

    String meaning() {
        return meaning;
    }
}
