#pragma once

#include <string_view>

namespace gridsieve {

// Every rule is under the page's own class, since a notebook shows it among other things.
inline constexpr std::string_view audit_style = R"(
.gs{font:16px/1.45 system-ui,sans-serif;color:#0f172a;background:#fff;max-width:68rem;margin:0 auto;padding:.75rem 1rem 2rem;overflow-wrap:anywhere}
.gs *{box-sizing:border-box}
.gs h1{font-size:1.7rem;line-height:1.2;margin:.1rem 0 .25rem;color:inherit}
.gs h2{font-size:1.15rem;margin:1.4rem 0 .5rem}
.gs h3{font-size:1rem;margin:1.1rem 0 .4rem}
.gs p{margin:.15rem 0}
.gs .faint{color:#475569;font-size:.875rem}
.gs header{padding:.8rem 1rem;border-radius:.5rem;border-left:.5rem solid #b91c1c;background:#fef2f2;color:#7f1d1d}
.gs header.fit{border-color:#15803d;background:#f0fdf4;color:#14532d}
.gs .beside{display:grid;gap:0 2.5rem;grid-template-columns:repeat(auto-fit,minmax(min(100%,24rem),1fr))}
.gs ol,.gs ul{margin:0;padding-left:1.4rem}
.gs li{margin:0 0 .5rem}
.gs summary{cursor:pointer;color:#1e40af;margin-bottom:.4rem}
.gs code,.gs pre{font:.8125rem/1.4 ui-monospace,monospace}
.gs code{display:block;background:#f1f5f9;color:inherit;border-radius:.3rem;padding:.35rem .5rem;margin-top:.2rem;user-select:all}
.gs .flag{display:inline-block;max-width:100%}
.gs .scrolls{overflow-x:auto}
.gs pre{margin:0;white-space:pre}
.gs table{border-collapse:collapse;font-variant-numeric:tabular-nums;white-space:nowrap;width:100%}
.gs th,.gs td{padding:.25rem .6rem;text-align:right;border-bottom:1px solid #e2e8f0}
.gs th:first-child,.gs td:first-child{text-align:left;padding-left:0}
.gs .bars{display:grid;grid-template-columns:auto 1fr auto;gap:.35rem .6rem;align-items:center;white-space:nowrap;margin-top:.5rem}
.gs .bar{display:flex;gap:1px;height:1.25rem;min-width:2px}
.gs .bar i{min-width:2px}
.gs .key i{display:inline-block;width:.8em;height:.8em;margin-right:.3em}
.gs .key span{margin-right:.8em;white-space:nowrap;display:inline-block}
.gs .easy{background:#93c5fd}.gs .medium{background:#3b82f6}.gs .hard{background:#1e40af}
.gs .expert{background:#0f172a}.gs .none{background:#d6d3d1}
.gs .many{display:grid;gap:.8rem 1.2rem;grid-template-columns:repeat(auto-fill,minmax(8.5rem,1fr))}
.gs figure{margin:0}
.gs .columns{display:flex;align-items:end;gap:1px;height:3.5rem;border-bottom:1px solid #64748b}
.gs .columns i{flex:1;background:#0f766e}
.gs .ends{display:flex;justify-content:space-between}
.gs .pictures{display:flex;flex-wrap:wrap;gap:.8rem}
.gs .pictures figure{border:1px solid #e2e8f0;border-radius:.5rem;padding:.6rem .8rem;max-width:100%;min-width:0}
.gs .pictures figcaption{max-width:22rem}
.gs svg{max-width:100%;height:auto;vertical-align:top}
)";

}  // namespace gridsieve
