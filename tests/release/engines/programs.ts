import puppeteer from 'puppeteer-core';
import which from 'which';
import { installWithApt } from '../../../tools/harness/chromium.ts';

/**
 * Returns the program in `environmentVariableName`, else one of `programNames` on the PATH, installing `debianPackage`
 * if needed.
 */
export function ensureProgram(environmentVariableName, programNames, debianPackage) {
  const candidateNames = process.env[environmentVariableName] ? [process.env[environmentVariableName]] : programNames;
  const findProgram = () => candidateNames.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!findProgram() && !process.env[environmentVariableName]) installWithApt(debianPackage);
  if (findProgram()) return findProgram();
  throw new Error(
    `${candidateNames[0]} was not found. Install Debian's ${debianPackage}, or put its path in ${environmentVariableName}.`,
  );
}

export function ensureJsc() {
  return ensureProgram('JSC', ['jsc'], 'libjavascriptcoregtk-4.0-bin');
}

/** Launches Firefox with DNS and background services disabled, so that the browser connects only to 127.0.0.1. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: ensureProgram('FIREFOX', ['firefox-esr', 'firefox'], 'firefox-esr'),
    defaultViewport: { width: 800, height: 450 },
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'app.normandy.enabled': false,
      'browser.region.update.enabled': false,
      'browser.region.network.url': '',
      'dom.push.connection.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
}
