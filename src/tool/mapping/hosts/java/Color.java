package javafx.scene.paint;

/** Stands in for JavaFX's colours, which may be a game's marks. */
public enum Color { BLACK, WHITE, RED, YELLOW, BLUE, GREEN, ORANGE, GRAY, GREY, TRANSPARENT }
