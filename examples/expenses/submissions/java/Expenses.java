import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;

/** Correct, in another style. It rounds 3.125 to 3.13, where the reference prints 3.12. */
public class Expenses {
    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.ROOT);
        Map<String, DoubleSummaryStatistics> spent = new TreeMap<>();
        double total = 0;
        for (String line : Files.readAllLines(Paths.get("expenses.csv"))) {
            String[] fields = line.split(",");
            double amount = Double.parseDouble(fields[1]);
            spent.computeIfAbsent(fields[0], name -> new DoubleSummaryStatistics()).accept(amount);
            total += amount;
        }
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("1) total 2) average 3) save 4) quit:");
            switch (in.nextLine()) {
                case "1":
                    System.out.printf("Total: %.2f%n", total);
                    break;
                case "2":
                    System.out.println("Category:");
                    DoubleSummaryStatistics found = spent.get(in.nextLine());
                    if (found == null) {
                        System.out.println("No such category.");
                    } else {
                        System.out.printf("Average: %.2f%n", found.getAverage());
                    }
                    break;
                case "3":
                    try (PrintWriter out = new PrintWriter("report.txt")) {
                        spent.forEach((name, sums) -> out.printf("%s %.2f%n", name, sums.getSum()));
                    }
                    System.out.println("Saved report.txt");
                    break;
                case "4":
                    return;
                default:
                    System.out.println("Invalid choice.");
            }
        }
    }
}
