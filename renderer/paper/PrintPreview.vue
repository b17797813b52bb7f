<!-- Shows what will be printed. The `choices` slot holds whatever selects it. -->
<script setup lang="ts">
import { useBusy } from '@/ui/clicks';
import './paper.css';
import { ArrowLeft, FileDown, Printer } from '@lucide/vue';
import { onScopeDispose, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import { onPrintKey, onWindowEvent } from '@/ui/window-events';

/** `title` names the file, and stands at the foot of every page. */
const { title } = defineProps<{ title: string }>();

const router = useRouter();
const { isBusy, whileBusy } = useBusy();
const rootStyle = document.documentElement.style;

watchEffect(() => rootStyle.setProperty('--running-title', `"${CSS.escape(title)}"`));
onScopeDispose(() => rootStyle.removeProperty('--running-title'));

function withFonts(work: () => Promise<unknown>): Promise<void> {
  return whileBusy(() => document.fonts.ready.then(work));
}

function print(): Promise<void> {
  return withFonts(() => send('paper.print'));
}

function savePdf(): Promise<void> {
  return withFonts(async () => {
    const saved = await send('paper.savePdf', { title });
    if (saved.ok && saved.value) notify(t('paper.saved', { name: saved.value }));
  });
}

function leave(): void {
  if (history.state?.back) router.back();
  else void router.replace('/');
}

onPrintKey(print);
onWindowEvent('keydown', ({ key }) => key === 'Escape' && leave());
</script>

<template>
  <div class="preview">
    <div class="controls stack">
      <div class="row">
        <AppButton :icon="ArrowLeft" @click="leave">{{ t('app.back') }}</AppButton>
        <h1>{{ t('paper.print') }}</h1>
      </div>
      <div class="choices stack"><slot name="choices" /></div>
      <div class="buttons" :aria-busy="isBusy">
        <AppButton variant="primary" :icon="Printer" @click="print">
          {{ t('paper.toPrinter') }}
        </AppButton>
        <AppButton :icon="FileDown" @click="savePdf">{{ t('paper.toPdf') }}</AppButton>
      </div>
    </div>
    <div class="desk" tabindex="0" role="region" :aria-label="t('paper.preview')">
      <article class="printed"><slot /></article>
    </div>
  </div>
</template>

<style scoped>
@media screen {
  .preview {
    display: grid;
    grid-template: 100% / 21rem minmax(0, 1fr);
    height: 100%;
  }

  .controls {
    padding: var(--space-4) var(--space-5);
    border-right: 1px solid var(--rule);
    background: var(--paper);
  }

  .choices {
    min-height: 0;
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow: auto;
  }

  .buttons {
    display: grid;
    gap: var(--space-2);
  }

  .desk {
    padding: var(--space-5);
    overflow: auto;
    outline-offset: -3px;
  }

  .printed {
    width: 210mm;
    min-height: 297mm;
    margin: 0 auto;
    padding: 12mm;
    box-shadow: var(--shadow-raised);
  }
}

@media screen and (width < 900px) {
  .preview {
    grid-template-columns: 17rem minmax(0, 1fr);
  }

  .printed {
    zoom: 0.45;
  }
}

@media print {
  .controls {
    display: none;
  }
}
</style>
