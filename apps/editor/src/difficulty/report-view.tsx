import { download } from '@shamble/browser';
import type { Subject } from '@shamble/engine';
import { REPORT_CSS, type Report, reportHtml, reportPage, typicalText } from '@shamble/render';
import { messageOf } from '@shamble/schema/internal';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DraftFile } from '../draft/draft-file.ts';
import { USUAL_POSITION } from '../play/game/game-options.ts';
import { Playtest } from '../play/game/playtest.ts';
import { layout } from '../shell/layout.ts';
import { Button } from '../ui/buttons.tsx';
import { Choice } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { verdictOn } from './comparison.ts';
import { answersOf } from './run.ts';

interface Props {
  readonly file: DraftFile;
  readonly report: Report;
  /** What was played for it. */
  readonly subject: Subject;
}

async function watchGame({ file, report, subject }: Props, seed: string): Promise<void> {
  const answers = await answersOf(
    { subject, bot: report.bot, seed: report.seed, roundCap: report.roundCap },
    seed,
  );
  const playtest = file.part(Playtest);
  if (!playtest.mayReplace()) return;
  playtest.begin(
    subject,
    { seed, seating: subject.seating, botSeats: [], position: USUAL_POSITION },
    answers,
  );
  layout.showTab(file, 'play');
  const { game } = playtest;
  if (!game) return;
  game.isRecording = true;
  game.watch();
}

export function ReportView(props: Props): VNode {
  const { report, subject } = props;
  const html = useMemo(
    () => reportHtml(report, subject, { heading: 3, without: ['typical', 'comparison'] }),
    [report],
  );
  const verdict = verdictOn(report);
  const show = (seed: string): Promise<void> =>
    watchGame(props, seed).catch((error) => notify(messageOf(error), 'warning'));
  return (
    <section class="report" aria-label="Report">
      <style>{REPORT_CSS}</style>
      <header class="panel-head">
        <h2>{report.title}</h2>
        <Button
          icon={Download}
          onClick={() => download(`${report.id}-report.html`, reportPage(report, subject))}
        >
          Download the report
        </Button>
      </header>
      {verdict && (
        <section class="comparison" aria-label="Compared with the earlier version">
          <h3>{verdict.headline}</h3>
          <p>{verdict.detail}</p>
        </section>
      )}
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
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
