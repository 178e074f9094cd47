import type { Estimate, Story } from "@pkg/meada";
import type { JSX } from "preact";
import { useAnswer } from "../engine/useAnswer";
import { number, percent } from "../i18n";
import { describe } from "../i18n/errors";
import { ErrorNotice, Notice } from "../ui/Notice";
import { bandName, t } from "./messages";
import { normsOf } from "./norms";
import { ReferencePlot } from "./ReferencePlot";
import { personOf, type Scored } from "./scored";

interface Props {
  story: Story;
  column: Scored;
  printed?: boolean;
}

/** Where one retelling stands: among the reference groups, and against published norms. */
export function Standing({ story, column, printed }: Props): JSX.Element {
  const { retelling, assessment } = column;
  const tally = assessment.reviewed;
  const { value, error } = useAnswer(
    async (engine) => ({
      tally,
      ...(await engine.screening.screen(story, tally, personOf(column))),
    }),
    [story, tally.total, retelling.age, retelling.schooling],
  );
  if (!value) return <ErrorNotice error={error} />;
  const { groups, percentile, estimate, reason } = value;
  const rows = groups.map(({ diagnosis, totals }) => ({ name: t.groups[diagnosis], totals }));
  const band = percentile && bandName(percentile.peers.band);
  if (band) rows.unshift({ name: t.similarControls, totals: percentile.peers.totals });
  return (
    <>
      {rows.length > 0 && <ReferencePlot rows={rows} tally={value.tally} />}
      <div class="screening-findings">
        {percentile && (
          <p data-testid="percentile">
            <strong>{t.percentile(percentile.rank)}</strong>{" "}
            {t.among(percentile.peers.totals.size, band)}
          </p>
        )}
        {!percentile && rows.length > 0 && reason?.code !== "outside_sample" && (
          <p class="muted small">{t.noPercentile}</p>
        )}
        <PublishedNorm story={story} column={column} />
        {rows.length > 0 && retelling.method !== "meada" && !retelling.reviewed && (
          <Notice tone="warn">{t.otherMethod}</Notice>
        )}
        {estimate && <EstimateBox estimate={estimate} printed={printed} />}
        {reason && (
          <p class="small" data-testid="no-estimate">
            <strong>{t.noEstimate}</strong> {describe(reason)}
          </p>
        )}
      </div>
    </>
  );
}

function PublishedNorm({ story, column }: Props): JSX.Element | null {
  const norms = normsOf(story);
  const tally = column.assessment.reviewed;

  const { value, error } = useAnswer(
    !norms.rows.some(({ moment, mean, sd }) => moment === column.moment && (mean ?? sd) !== null)
      ? null
      : async (engine) => {
          const { z, norm } = await engine.screening.zScore(norms, tally, personOf(column));
          return { z, ...norms.rows[norm] };
        },
    [norms, tally, column.retelling.age, column.retelling.schooling],
  );
  if (!value && !error) return null;
  return (
    <p data-testid="z-score">
      <strong>{value ? `z = ${number(value.z)}` : t.noZ}</strong>{" "}
      {value
        ? t.byNorm([norms.source.trim(), bandName(value.band), t.meanAndSd(value.mean!, value.sd!)])
        : describe(error)}
    </p>
  );
}

/** So few patients cannot tell 1% from 4%. */
function chance(risk: number): string {
  if (risk < 0.05) return t.under(percent(0.05));
  return risk > 0.95 ? t.over(percent(0.95)) : percent(risk);
}

function EstimateBox({
  estimate,
  printed,
}: {
  estimate: Estimate;
  printed?: boolean;
}): JSX.Element {
  const { risk, flagged, schooling, validation } = estimate;
  return (
    <div class={`screening-estimate ${flagged ? "flagged" : ""}`} data-testid="estimate">
      <p>
        {t.chance} <strong data-testid="risk">{chance(risk)}</strong>
      </p>
      <p>
        <strong>{flagged ? t.flagged : t.notFlagged}</strong> {t.aid}
      </p>
      <p class="small">
        {t.schooling[schooling]} {schooling === "unknown" && !printed && t.askSchooling}
      </p>
      <p class="muted small">
        {t.baseRate(percent(estimate.base_rate))} {t.validation(validation)}
      </p>
    </div>
  );
}
