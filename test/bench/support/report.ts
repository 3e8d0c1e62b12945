// Figures, printed as Markdown tables.
export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

const cell = (value) =>
  typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : value;

export function table(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => Object.values(row).map(cell)),
  ];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
