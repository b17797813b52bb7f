<script setup lang="ts">
import { Check, Copy, TriangleAlert, X } from '@lucide/vue';
import { copyReport } from '@/app/faults';
import { dismissNotice, notice } from '@/app/notices';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
</script>

<template>
  <div class="notices" role="status">
    <div v-if="notice" class="notice" :class="notice.tone">
      <component :is="notice.tone === 'error' ? TriangleAlert : Check" aria-hidden="true" />
      <p>{{ notice.text }}</p>
      <AppButton v-if="notice.offersReport" :icon="Copy" @click="copyReport">
        {{ t('app.copyReport') }}
      </AppButton>
      <AppButton variant="quiet" :icon="X" :label="t('app.close')" @click="dismissNotice" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  inset: auto 0 var(--space-4);
  z-index: var(--layer-notice);
  display: flex;
  justify-content: center;
  pointer-events: none;
}

.notice {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  max-width: min(48rem, 92vw);
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
  border-radius: var(--radius);
  background: var(--notice);
  color: var(--on-baize);
  box-shadow: var(--shadow-raised);
}

.notice button {
  pointer-events: auto;
}

.error {
  background: var(--notice-error);
}

@media screen and (height < 32rem) {
  /* It would cover too much, so it takes room from the page, or stands over a dialog's title. */
  .notices {
    inset: var(--space-4) 0 auto;
  }

  body:not(:has([role='dialog'])) .notices {
    position: static;
  }

  body:not(:has([role='dialog'])) .notice {
    flex: 1;
    max-width: none;
    padding-block: 0;
    border-radius: 0;
  }

  p {
    flex: 1;
  }
}
</style>
