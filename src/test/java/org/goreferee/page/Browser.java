package org.goreferee.page;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium. Each action returns once the page shows that its work is done. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Duration POLL = Duration.ofMillis(25);

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Empty unless both programs are on the PATH; naming them keeps Selenium from downloading its own. */
    static Optional<Browser> start(Path downloads) {
        Optional<File> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            return Optional.empty();
        }
        ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                // Even so Chromium looks up its maker's hosts at every start. The tests need this machine alone.
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                "--accept-lang=en");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.get())
                .build();
        options.setScriptTimeout(PATIENCE);
        return Optional.of(new Browser(new ChromeDriver(service, options)));
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }

    void open(String url) {
        driver.get("about:blank");
        driver.get(url);
        settle();
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void reload() {
        driver.navigate().refresh();
        settle();
    }

    void back() {
        String left = address();
        driver.navigate().back();
        await("the page before", () -> !address().equals(left));
        settle();
    }

    String address() {
        return String.valueOf(driver.getCurrentUrl());
    }

    /** From now on, requests fail if their URL matches one of these patterns, in which a star stands for anything. */
    void failRequests(String... patterns) {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of(patterns)));
    }

    /** No request of the page is answered until the actions are done, as on a slow network. */
    void whileWaiting(Runnable actions) {
        driver.executeScript("""
                const send = window.fetch;
                const released = new Promise((resolve) => { window.release = resolve; });
                window.fetch = (...request) => released.then(() => send(...request));
                """);
        actions.run();
        run("window.release()");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    String value(String selector) {
        return String.valueOf(find(selector).getDomProperty("value"));
    }

    boolean shows(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream().anyMatch(WebElement::isDisplayed);
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** The points in one group of a board's drawing, such as {@code dead}. */
    List<String> points(String board, String group) {
        return driver.findElements(By.cssSelector(board + " ." + group + " [data-point]")).stream()
                .map(element -> element.getDomAttribute("data-point"))
                .toList();
    }

    /** The points of a board that the page itself has given a style class, such as {@code hint}. */
    List<String> signs(String board, String sign) {
        return driver.findElements(By.cssSelector(board + " button." + sign)).stream()
                .map(element -> element.getDomProperty("value"))
                .toList();
    }

    void doubleClick(String selector) {
        new Actions(driver).doubleClick(find(selector)).perform();
        settle();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    /** Clicks each point, without waiting in between. */
    void clickPoints(String board, String... points) {
        for (String point : points) {
            find(board + " button[value='" + point + "']").click();
        }
        settle();
    }

    void select(String selector, String value) {
        new Select(find(selector)).selectByValue(value);
        settle();
    }

    void type(String selector, String text) {
        find(selector).sendKeys(text);
        settle();
    }

    void press(Keys... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    void pressWithShift(Keys key) {
        new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
        settle();
    }

    Object run(String script, Object... arguments) {
        Object result = driver.executeScript(script, arguments);
        settle();
        return result;
    }

    void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, POLL).withMessage(what).until(unused -> condition.getAsBoolean());
    }

    /** Script errors, failed requests and breaches of the Content-Security-Policy since the last call. */
    List<String> consoleErrors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Looks after the next frame, so that an event that is already queued has begun its work. */
    void settle() {
        await(
                "the page to finish its work",
                () -> Boolean.TRUE.equals(
                        driver.executeAsyncScript(
                                "requestAnimationFrame(() => setTimeout(() => arguments[0](document.getElementById('busy')?.hidden ?? true)))")));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
