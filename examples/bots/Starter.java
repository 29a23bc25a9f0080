// A P2life bot to start from. It stamps R-pentominoes as near the enemy as they fit.
//
//     p2life tournament Starter.java easy --mode campaign
//
// Standard output is for moves alone. Print your notes to System.err.
import java.util.*;

public class Starter {
    static final int[][] SHAPE = {{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}};

    /** Gives the cells to place, each as "x,y". `turn` maps each key to its words. */
    static List<String> choose(Map<String, List<String>> turn) {
        Random chance = new Random(Long.parseLong(turn.get("seed").get(0)));
        int budget = Integer.parseInt(turn.get("budget").get(0));
        int forward = turn.get("side").get(0).equals("blue") ? 1 : -1;
        Set<String> legal = new HashSet<>(turn.get("legal"));
        // turn.get("board").get(y).charAt(x) is '.', 'A' for a blue cell or 'B' for an orange one.
        // turn.get("territory") tells in the same way whose each square is.

        // The squares nearest the enemy come first, with some chance mixed in.
        List<int[]> squares = new ArrayList<>();
        for (String pair : turn.get("legal")) {
            int x = Integer.parseInt(pair.split(",")[0]), y = Integer.parseInt(pair.split(",")[1]);
            squares.add(new int[] {x, y, chance.nextInt(12) - forward * x});
        }
        squares.sort(Comparator.comparingInt(square -> square[2]));

        List<String> cells = new ArrayList<>();
        List<int[]> used = new ArrayList<>();
        for (int[] at : squares) {
            List<String> stamp = new ArrayList<>();
            for (int[] step : SHAPE) stamp.add((at[0] + forward * step[0]) + "," + (at[1] + step[1]));
            boolean hasRoom = used.stream().allMatch(other -> Math.abs(at[0] - other[0]) > 7 || Math.abs(at[1] - other[1]) > 7);
            if (hasRoom && cells.size() + stamp.size() <= budget && legal.containsAll(stamp)) {
                cells.addAll(stamp);
                used.add(at);
            }
        }
        return cells;
    }

    public static void main(String[] args) {
        Map<String, List<String>> turn = new HashMap<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            List<String> words = Arrays.asList(input.nextLine().trim().split(" "));
            if (words.get(0).equals("go")) System.out.println(String.join(" ", choose(turn)));
            else turn.put(words.get(0), words.subList(1, words.size()));
        }
    }
}
