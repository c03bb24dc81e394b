import {
  REPORT_CSS,
  type Report,
  reportHtml,
  reportPage,
  simulationReport,
  typicalText,
} from '@shamble/render';
import { messageOf } from '@shamble/schema/internal';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fileKey } from '../document/analysis.ts';
import { watch } from '../play/game/autoplay.ts';
import { begin, mayReplace, playtest } from '../play/game/session.ts';
import { USUAL_POSITION } from '../play/game/terms.ts';
import { chosenTab } from '../shell/panes.ts';
import { download } from '../transfer/download.ts';
import { Button } from '../ui/buttons.tsx';
import { Choice } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import type { Run } from './run.ts';

async function watchGame(run: Run, seed: string): Promise<void> {
  const { subject } = run.study;
  const file = fileKey.peek();
  const answers = await run.answersOf(seed);
  if (file !== fileKey.peek() || !mayReplace()) return;
  begin(
    subject,
    { seed, seating: subject.seating, botSeats: [], position: USUAL_POSITION },
    answers,
  );
  chosenTab.value = 'Play';
  const game = playtest.peek();
  if (!game) return;
  game.isRecording = true;
  watch(game);
}

function TypicalGames({ run, report }: { run: Run; report: Report }): VNode {
  const show = (seed: string): Promise<void> =>
    watchGame(run, seed).catch((error) => notify(messageOf(error), 'warning'));
  return (
    <div class="choices">
      {Object.entries(report.typical).map(
        ([result, game]) =>
          game && (
            <Choice
              key={result}
              title={`Watch a typical ${result}`}
              detail={`${typicalText(game)}.`}
              onClick={() => show(game.seed)}
            />
          ),
      )}
    </div>
  );
}

export function ReportView({ run }: { run: Run }): VNode {
  const { study } = run;
  const { report, html } = useMemo(() => {
    const report = simulationReport(study, run.tally.peek());
    return {
      report,
      html: reportHtml(report, study.subject, { heading: 3, without: ['typical'] }),
    };
  }, [run]);
  return (
    <section class="report" aria-label="Report">
      <style>{REPORT_CSS}</style>
      <header class="panel-head">
        <h2>{report.title}</h2>
        <Button
          icon={Download}
          onClick={() => download(`${report.id}-report.html`, reportPage(report, study.subject))}
        >
          Download the report
        </Button>
      </header>
      <TypicalGames run={run} report={report} />
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
