//! The papers' figures, as SVG.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

/// Okabe and Ito's, which colour-blind readers tell apart.
const COLOURS: [RGBColor; 4] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
];
const FONT: &str = "sans-serif";
const BINS: usize = 20;
const COLUMNS: usize = 4;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// An image with a title, a line that explains it, and whatever `draw` puts below.
fn figure(
    title: &str,
    note: &str,
    size: (u32, u32),
    draw: impl Fn(&Area) -> Result<()>,
) -> Result<String> {
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        let body = page.margin(10, 10, 10, 10).titled(title, (FONT, 22))?;
        draw(&body.titled(note, (FONT, 16))?)?;
        page.present()?;
    }
    Ok(svg)
}

/// One unit's similarities, with whether each sentence conveys it.
pub struct Distribution<'a> {
    pub name: &'a str,
    pub cases: &'a [(f32, bool)],
    pub cutoff: f32,
}

/// A histogram for each unit. Each class sums to 1, or the few that convey it would not show.
pub fn distributions(title: &str, units: &[Distribution]) -> Result<String> {
    let note = "Orange: sentences that convey the unit. Blue: the others. Each colour sums to 100%. Black line: the cutoff.";
    let scores = units.iter().flat_map(|unit| unit.cases).map(|case| case.0);
    let (low, high) = scores.fold((1f32, 1f32), |(low, high), at| (low.min(at), high.max(at)));
    let (low, high) = (low.floor().max(0.0), high.round().max(low + 1.0).round());
    let width = (high - low) / BINS as f32;
    let rows = units.len().div_ceil(COLUMNS);
    figure(title, note, (1200, 80 + 170 * rows as u32), |body| {
        for (area, unit) in body.split_evenly((rows, COLUMNS)).iter().zip(units) {
            let mut chart = ChartBuilder::on(area)
                .caption(unit.name, (FONT, 14))
                .margin(8)
                .x_label_area_size(22)
                .y_label_area_size(36)
                .build_cartesian_2d(low..high, 0f32..100f32)?;
            (chart
                .configure_mesh()
                .disable_mesh()
                .x_labels(6)
                .y_labels(3))
            .y_label_formatter(&|share| format!("{share:.0}%"))
            .draw()?;
            for (class, colour) in [false, true].into_iter().zip(COLOURS) {
                let members: Vec<_> = unit.cases.iter().filter(|case| case.1 == class).collect();
                let mut shares = [0.0; BINS];
                for (score, _) in &members {
                    shares[(((score - low) / width) as usize).min(BINS - 1)] +=
                        100.0 / members.len() as f32;
                }
                let bars = shares.iter().enumerate().filter(|(_, share)| **share > 0.0);
                chart.draw_series(bars.map(|(bin, &share)| {
                    let left = low + bin as f32 * width;
                    Rectangle::new(
                        [(left, 0.0), (left + width, share)],
                        colour.mix(0.6).filled(),
                    )
                }))?;
            }
            chart.draw_series(LineSeries::new(
                [(unit.cutoff, 0.0), (unit.cutoff, 100.0)],
                BLACK,
            ))?;
        }
        Ok(())
    })
}

/// A chart of named lines, each with a value for every one of its figure's steps.
pub struct Panel<'a> {
    pub title: &'a str,
    pub lines: Vec<(String, Vec<f32>)>,
}

/// Panels side by side on one scale, which suits kappa and accuracy.
pub fn curves(
    title: &str,
    note: &str,
    axes: [&str; 2],
    steps: &[&str],
    panels: &[Panel],
) -> Result<String> {
    figure(title, note, (1000, 480), |body| {
        for (area, panel) in body.split_evenly((1, panels.len())).iter().zip(panels) {
            let mut chart = ChartBuilder::on(area)
                .caption(panel.title, (FONT, 18))
                .margin(24)
                .x_label_area_size(44)
                .y_label_area_size(50)
                .build_cartesian_2d(0..steps.len() - 1, -0.6f32..1f32)?;
            (chart.configure_mesh().light_line_style(TRANSPARENT))
                .label_style((FONT, 14))
                .x_label_formatter(&|&step| steps[step].to_owned())
                .y_label_formatter(&|value| format!("{:.1}", value + 1e-4))
                .x_desc(axes[0])
                .y_desc(axes[1])
                .draw()?;
            for ((name, values), colour) in panel.lines.iter().zip(COLOURS) {
                let pen = colour.filled().stroke_width(2);
                let line = LineSeries::new(values.iter().copied().enumerate(), pen).point_size(3);
                (chart.draw_series(line)?.label(name))
                    .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], pen));
            }
            (chart.configure_series_labels())
                .position(SeriesLabelPosition::LowerRight)
                .label_font((FONT, 14))
                .background_style(WHITE.mix(0.8))
                .draw()?;
        }
        Ok(())
    })
}
