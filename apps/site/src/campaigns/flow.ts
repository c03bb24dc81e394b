import type { Branch, Campaign } from '@shamble/schema';

export interface Stop {
  mission: string;
  row: number;
  /** Its centre, as a share of the chart's width. */
  centre: number;
  next: Branch[];
}

/** Lays a campaign out in rows, each mission below all that lead to it. Loops are not followed. */
export function flowOf(chapters: Campaign['chapters']): Stop[][] {
  const branches = new Map(
    chapters.map(({ mission, next }, index) => {
      const onward = next ?? chapters[index + 1]?.mission ?? 'end';
      const all = typeof onward === 'string' ? [{ mission: onward }] : onward;
      return [mission, all.filter((branch) => branch.mission !== 'end')];
    }),
  );

  // In a depth-first search's reverse finishing order, only a loop leads back to an earlier mission.
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (mission: string): void => {
    if (seen.has(mission)) return;
    seen.add(mission);
    for (const branch of branches.get(mission)?.toReversed() ?? []) visit(branch.mission);
    order.unshift(mission);
  };
  for (const { mission } of chapters) visit(mission);

  const rows: string[][] = [];
  const rowOf = new Map<string, number>();
  for (const mission of order) {
    const above = [...rowOf].filter(([earlier]) =>
      branches.get(earlier)?.some((branch) => branch.mission === mission),
    );
    const row = Math.max(-1, ...above.map(([, earlierRow]) => earlierRow)) + 1;
    rowOf.set(mission, row);
    rows[row] = [...(rows[row] ?? []), mission];
  }
  return rows.map((missions, row) =>
    missions.map((mission, column) => ({
      mission,
      row,
      centre: (column + 0.5) / missions.length,
      next: branches.get(mission) ?? [],
    })),
  );
}
