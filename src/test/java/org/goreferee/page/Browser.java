package org.goreferee.page;

import java.io.File;
import java.io.IOException;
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
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium. Each action returns once the page shows that its work is done. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration POLL = Duration.ofMillis(25);

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    /** Empty unless both programs are on the PATH; naming them keeps Selenium from downloading its own. */
    static Optional<Browser> start(Path downloads) throws IOException {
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
                "--force-prefers-reduced-motion",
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
        String network = Files.readString(Path.of("src/test/resources/page/network.js"));
        ChromeDriver driver = new ChromeDriver(service, options);
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", "{" + network + "}"));
        return Optional.of(new Browser(driver));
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

    /** From now on, requests whose URL holds this text get this status. */
    void answerWith(String part, int status) {
        driver.executeScript("localStorage.setItem('fault', JSON.stringify([...arguments]))", part, status);
    }

    void answerNormally() {
        driver.executeScript("localStorage.removeItem('fault')");
    }

    /** Does the action, and returns once it has made a request whose URL holds this text, which is never answered. */
    void hang(String part, Runnable action) {
        answerWith(part, 0);
        action.run();
        await("a request to hang", () -> Boolean.TRUE.equals(driver.executeScript("return window.isHanging")));
    }

    /** The bytes of all request bodies that the actions cause. */
    long bytesSentBy(Runnable actions) {
        run("window.bytesSent = 0");
        actions.run();
        return (Long) run("return window.bytesSent");
    }

    void inNewTab(Runnable actions) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.TAB);
        try {
            actions.run();
        } finally {
            driver.close();
            driver.switchTo().window(first);
        }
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
        return texts(selector).get(0);
    }

    String value(String selector) {
        return String.valueOf(find(selector).getDomProperty("value"));
    }

    boolean shows(String selector) {
        return map(selector, "node.checkVisibility({ visibilityProperty: true })")
                .contains("true");
    }

    /** Whether all of an element is in the window, without scrolling. */
    boolean hasInSight(String selector) {
        return Boolean.TRUE.equals(driver.executeScript("""
                const { left, top, right, bottom, width } = document.querySelector(arguments[0]).getBoundingClientRect();
                return width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
                """, selector));
    }

    String focused() {
        return String.valueOf(driver.switchTo().activeElement().getDomAttribute("id"));
    }

    /** The text of each element as it is shown, and so empty for a hidden one. */
    List<String> texts(String selector) {
        return map(
                selector,
                "node.checkVisibility() ? (node.innerText ?? node.textContent).replaceAll('\\t', ' ').trim() : ''");
    }

    /** The points in one group of a board's drawing, such as {@code dead}. */
    List<String> points(String board, String group) {
        return map(board + " ." + group + " [data-point]", "node.dataset.point");
    }

    /** The points of a board that the page itself has given a style class, such as {@code hint}. */
    List<String> signs(String board, String sign) {
        return map(board + " button." + sign, "node.value");
    }

    /** Evaluates an expression for each matching {@code node}, in one call, since each call to the driver is slow. */
    private List<String> map(String selector, String expression) {
        String script = "return [...document.querySelectorAll(arguments[0])].map((node) => " + expression + ")";
        return ((List<?>) driver.executeScript(script, selector))
                .stream().map(String::valueOf).toList();
    }

    void doubleClick(String selector) {
        new Actions(driver).doubleClick(find(selector)).perform();
        settle();
    }

    void click(String selector) {
        find(selector).click();
        settle();
    }

    /** Clicks at this fraction of an element's width. */
    void clickAt(String selector, double fraction) {
        WebElement element = find(selector);
        int fromCentre = (int) Math.round((fraction - 0.5) * element.getRect().getWidth());
        new Actions(driver).moveToElement(element, fromCentre, 0).click().perform();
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
        find(selector + " option[value='" + value + "']").click();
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
        Object result = script(script, arguments);
        settle();
        return result;
    }

    /** Does not wait for the page. */
    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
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
        driver.executeAsyncScript("""
                const busy = document.getElementById('busy');
                const look = () => (busy?.hidden ?? true) && arguments[0]();
                requestAnimationFrame(() => setTimeout(() => {
                  if (busy) {
                    new MutationObserver(look).observe(busy, { attributes: true });
                  }
                  look();
                }));
                """);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
