<script setup lang="ts">
import { computed } from 'vue';
import type { Backup } from '#club/backups/catalogue';
import { notify } from '@/app/notices';
import { formats, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import { useForm } from '@/ui/form';
import { contentsOf } from './copies';

const { backups, file } = defineProps<{
  backups: readonly Backup[];
  file?: string;
  offerLatest?: boolean;
}>();
const form = useForm();
const hasOtherFiles = computed(() => backups.some(({ clubPath }) => clubPath !== file));

async function restore({ id, at }: Backup): Promise<void> {
  const restored = await form.send('backups.restore', { id });
  if (restored.ok) notify(t('backups.restored', { when: formats().dateTime(at) }));
}
</script>

<template>
  <AppForm :form>
    <ul>
      <li v-for="(backup, index) in backups" :key="backup.id" class="row">
        <div class="what">
          <p>
            <strong>{{ formats().dateTime(backup.at) }}</strong>
            · {{ t(`backups.reasons.${backup.reason}`) }}
          </p>
          <p class="muted">{{ contentsOf(backup) }}</p>
          <p v-if="hasOtherFiles" class="muted path">
            {{ t('backups.from', { file: backup.clubPath }) }}
          </p>
        </div>
        <AppButton
          :variant="offerLatest && index === 0 ? 'primary' : 'plain'"
          :disabled="form.busy"
          @click="restore(backup)"
        >
          {{ t('backups.restore') }}
        </AppButton>
      </li>
    </ul>
  </AppForm>
</template>

<style scoped>
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--rule);
}

.path {
  overflow-wrap: anywhere;
}

.what {
  flex: 1;
}
</style>
