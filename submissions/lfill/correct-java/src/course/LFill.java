// Correct, in Java, in a package.
package course;

import java.io.*;

public class LFill {
    private static final String MENU =
        "0: Exit directly (for testing checkInput function), 1: Output Quadrant of the empty cell,\n"
        + "2: Output without normalization (for student's debug only), 3: Output with normalization\n"
        + "Enter the output mode: ";
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    private final int[][] blocks = new int[8][8];
    private int count = 0;

    private int ask(String prompt, int limit) throws IOException {
        while (true) {
            System.out.print(prompt.replace("#", String.valueOf(limit - 1)));
            int value = Integer.parseInt(in.readLine().trim());
            if (limit == 0 ? value == 2 || value == 4 || value == 8 : value >= 0 && value < limit) return value;
        }
    }

    private void cover(int size, int left, int top, int x, int y) {
        if (size > 1) split(size / 2, left, top, x, y, ++count);
    }

    private void split(int half, int left, int top, int x, int y, int block) {
        for (int i = 0; i < 4; i++) {
            int l = left + i % 2 * half, t = top + i / 2 * half;
            boolean holds = x >= l && x < l + half && y >= t && y < t + half;
            int cx = holds ? x : left + half - 1 + i % 2, cy = holds ? y : top + half - 1 + i / 2;
            if (!holds) blocks[cy][cx] = block;
            cover(half, l, t, cx, cy);
        }
    }

    public static void main(String[] args) throws IOException {
        LFill puzzle = new LFill();
        int width = puzzle.ask("Enter the width/height of the puzzle (2, 4, 8): ", 0);
        int x = puzzle.ask("Enter the x-coordinate of the empty cell (0-#): ", width);
        int y = puzzle.ask("Enter the y-coordinate of the empty cell (0-#): ", width);
        int mode = puzzle.ask(MENU, 4);
        if (mode == 0) return;
        StringBuilder out = new StringBuilder("Quadrant for the empty cell: ");
        out.append("1243".charAt(2 * y / width * 2 + 2 * x / width));
        if (mode > 1) {
            puzzle.cover(width, 0, 0, x, y);
            char[] names = new char[22];
            char next = 'A';
            names[0] = ' ';
            out.append("\n ");
            for (int c = 0; c < width; c++) out.append(' ').append(c);
            for (int r = 0; r < width; r++) {
                out.append('\n').append(r).append(':');
                for (int c = 0; c < width; c++) {
                    int block = puzzle.blocks[r][c];
                    if (names[block] == 0) names[block] = next++;
                    out.append(names[block]).append(' ');
                }
            }
        }
        System.out.println(out);
    }
}
